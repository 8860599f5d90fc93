// Checks and then times each workload's variants on the first GPU.

#include "Device.h"
#include "Report.h"
#include <algorithm>
#include <fstream>
#include <iostream>
#include <optional>
#include <print>

using namespace bench;
namespace fs = std::filesystem;

/// Twice what the largest GPUs hold at once.
static constexpr unsigned DefaultRows = 1 << 19;
static constexpr unsigned ReferenceRows = 1 << 12;
static constexpr unsigned WarmUpRounds = 3, TimedRounds = 21;

static std::map<std::string, Timing>
measure(const Device &GPU, const Workload &W, const fs::path &Images,
        const std::vector<std::string> &Variants,
        const std::vector<unsigned> &Input) {
  unsigned Stride =
      std::max<size_t>(1, Input.size() / RowWords / ReferenceRows);
  Results Expected = computeReference(W, Input, Stride), First;
  std::vector<Device::Kernel> Kernels;
  for (const std::string &Variant : Variants) {
    Kernels.push_back(GPU.load(Images / (W.Name + ("." + Variant)), W.Name));
    Results Actual = GPU.compute(Kernels.back());
    auto Require = [&](const std::string &Other, const std::string &Mismatch) {
      if (!Mismatch.empty())
        throw std::runtime_error(
            std::format("{} against {}: {}", Variant, Other, Mismatch));
    };
    Require("the host", findMismatch(Expected, Actual, Stride, W.Allowed));
    if (First.empty())
      First = std::move(Actual);
    else
      Require(Variants.front(), findMismatch(First, Actual, 1, W.Allowed));
  }

  // Each round starts with another variant, so that drift touches all alike.
  std::vector<std::vector<double>> Samples(Variants.size());
  for (unsigned Round = 0; Round != WarmUpRounds + TimedRounds; ++Round) {
    for (size_t Turn = 0; Turn != Variants.size(); ++Turn) {
      size_t Index = (Round + Turn) % Variants.size();
      double Milliseconds = GPU.timeMilliseconds(Kernels[Index]);
      if (Round >= WarmUpRounds)
        Samples[Index].push_back(Milliseconds);
    }
  }
  std::map<std::string, Timing> Timings;
  for (size_t Index = 0; Index != Variants.size(); ++Index)
    Timings.emplace(Variants[Index], Samples[Index]);
  return Timings;
}

static int run(const fs::path &Root, const fs::path &JSONPath, unsigned Rows) {
  // A HIP build leaves this mark.
  bool IsAMD = fs::exists(Root / "amdgcn");
  std::optional<Device> GPU;
  try {
    GPU.emplace(IsAMD ? Device::Vendor::AMD : Device::Vendor::NVIDIA);
  } catch (const std::runtime_error &Error) {
    std::println(stderr, "No {} GPU is usable, so nothing was timed: {}",
                 IsAMD ? "AMD" : "NVIDIA", Error.what());
    return 2;
  }
  std::ofstream JSON(JSONPath);
  if (!JSON)
    throw std::runtime_error("cannot write " + JSONPath.string());

  Report Timed = {GPU->getName(), {}};
  std::vector<unsigned> Input = makeInput(Rows);
  GPU->upload(Input);

  bool Failed = false;
  for (const std::string Link : {"whole", "rdc", "rdc-lto"}) {
    if (!fs::exists(Root / Link))
      continue;
    std::vector<std::string> Rivals = {"stock", "everything"};
    if (!IsAMD && Link != "rdc-lto")
      Rivals.emplace_back("nvcc");
    std::vector<std::string> Variants = Rivals;
    Variants.emplace_back("ours");
    for (bool IsHeldOut : {true, false}) {
      Group &G = Timed.Groups.emplace_back(Group{Link, IsHeldOut, Rivals, {}});
      for (const Workload &W : getWorkloads()) {
        if (W.IsHeldOut != IsHeldOut)
          continue;
        std::println(stderr, "{} {}", Link, W.Name);
        Outcome &Result = G.Outcomes.emplace_back(Outcome{W.Name, {}, ""});
        try {
          Result.Timings = measure(*GPU, W, Root / Link, Variants, Input);
        } catch (const std::runtime_error &Error) {
          Result.Error = Error.what();
          Failed = true;
        }
      }
    }
  }
  Timed.printTables(std::cout);
  Timed.printJSON(JSON);
  return Failed;
}

int main(int Argc, char **Argv) try {
  std::vector<std::string> Arguments(Argv + 1, Argv + Argc);
  unsigned Rows =
      std::erase(Arguments, "--smoke") ? TableWords / RowWords : DefaultRows;
  if (Arguments.size() == 1)
    Arguments.emplace_back("runtime.json");
  if (Arguments.size() != 2 || Arguments[1][0] == '-')
    throw std::runtime_error("usage: run.sh [--smoke] [RESULTS.json]");
  return run(Arguments[0], Arguments[1], Rows);
} catch (const std::exception &Error) {
  std::cerr << "error: " << Error.what() << '\n';
  return 1;
}
