// Runs programs on the host, one lane after another, and prints a line for
// each: its name, and then its checksum or what went wrong.
//
// usage: host PROGRAM...
//
// The functions with C linkage are called by the IR that retarget.py writes.

#include "launch.h"
#include <cstdio>
#include <cstring>
#include <dlfcn.h>
#include <map>
#include <sys/mman.h>
#include <sys/wait.h>
#include <ucontext.h>
#include <unistd.h>
#include <vector>

using Kernel = void(Memory *, u32, const Parameters *);

namespace {
struct Frame {
  const char *Function;
  /// A bit for each work-item ID that the function is marked as not needing.
  u32 DroppedIDs;
  /// Lanes that share this are in the same call, and the same turn of its
  /// loops.
  u64 Path;
};

/// As in retarget.py.
enum Region {
  Global = 1,
  Shared = 2,
  Constant = 4,
  Private = 8,
  Argument = 16
};

constexpr unsigned SecondsPerProgram = 10;
} // namespace

// The lanes' stack is static, so that private addresses fit in 32 bits.
alignas(64) static char Stack[8 << 20];
alignas(4096) static char ArgumentPage[4096];
static u32 Lane;
static std::vector<Frame> Frames;
static std::map<u64, u64> UniformValues;

[[noreturn]] static void fail(const char *Function, const char *Reason) {
  std::printf("%s %s\n", Function, Reason);
  std::fflush(stdout);
  _exit(0);
}

static u64 extend(u64 Path, u64 Step) {
  return ((Path << 23 | Path >> 41) ^ Step) * 0x9e3779b97f4a7c15u;
}

static u32 readID(u32 Axis, u32 Value) {
  for (const Frame &Caller : Frames)
    if (Caller.DroppedIDs >> Axis & 1) {
      char Reason[80];
      std::snprintf(Reason, sizeof Reason,
                    "is marked amdgpu-no-workitem-id-%c, but reaches a use",
                    "xyz"[Axis]);
      fail(Caller.Function, Reason);
    }
  return Value;
}

extern "C" {
extern char __start_shared[] __attribute__((weak));
extern char __stop_shared[] __attribute__((weak));
extern char __start_constant[] __attribute__((weak));
extern char __stop_constant[] __attribute__((weak));

static Region findRegion(const char *Address) {
  auto IsIn = [&](const char *Start, const char *Stop) {
    return Start <= Address && Address < Stop;
  };
  if (IsIn(Stack, std::end(Stack)))
    return Private;
  if (IsIn(ArgumentPage, std::end(ArgumentPage)))
    return Argument;
  if (IsIn(__start_shared, __stop_shared))
    return Shared;
  return IsIn(__start_constant, __stop_constant) ? Constant : Global;
}

u32 work_item_x() { return readID(0, Lane % SizeX); }
u32 work_item_y() { return readID(1, Lane / SizeX % SizeY); }
u32 work_item_z() { return readID(2, Lane / SizeX / SizeY); }

bool is_global(const char *Address) { return findRegion(Address) == Global; }
bool is_shared(const char *Address) { return findRegion(Address) == Shared; }
bool is_const(const char *Address) { return findRegion(Address) == Constant; }
bool is_private(const char *Address) { return findRegion(Address) == Private; }

void enter_function(const char *Function, u32 DroppedIDs, u64 CallSite) {
  u64 Path = Frames.empty() ? 0 : Frames.back().Path;
  Frames.push_back({Function, DroppedIDs, extend(Path, CallSite)});
}

void leave_function() { Frames.pop_back(); }

void pass_latch(u32 Latch) {
  Frames.back().Path = extend(Frames.back().Path, Latch);
}

void check_region(const char *Address, u32 Allowed) {
  if (!(findRegion(Address) & Allowed))
    fail(Frames.back().Function, "accesses memory in the wrong address space");
}

/// Holds the value for check_uniform, whatever its type.
alignas(64) u64 uniform_value[32];

void check_uniform(u32 Site) {
  u64 Value = 0;
  for (u64 Part : uniform_value)
    Value = extend(Value, Part);
  std::memset(uniform_value, 0, sizeof uniform_value);
  u64 Place = extend(Frames.back().Path, ~Site);
  if (UniformValues.try_emplace(Place, Value).first->second != Value)
    fail(Frames.back().Function, "takes a divergent value for uniform");
}

void copy_parameters(Parameters *To, const Parameters *From) { *To = *From; }
}

static void runLanes(Kernel *Entry, Launch &Arguments) {
  // A write to a parameter that the kernel has not copied ends in a signal.
  mprotect(ArgumentPage, sizeof ArgumentPage, PROT_READ | PROT_WRITE);
  const auto *Large = new (ArgumentPage) Parameters(Arguments.Large);
  mprotect(ArgumentPage, sizeof ArgumentPage, PROT_READ);
  UniformValues.clear();
  for (Lane = 0; Lane < Lanes; ++Lane)
    Entry(&Arguments.Data, Arguments.Uniform, Large);
}

static const char *Program;

static void runProgram() {
  static Launch Arguments(0);
  u32 Checksum = 0;
  for (u32 Round = 0; Round < Rounds; ++Round) {
    Arguments = Launch(Round);
    for (const char *Stage : Stages) {
      char Name[64];
      std::snprintf(Name, sizeof Name, "%s_%s", Program, Stage);
      if (void *Entry = dlsym(RTLD_DEFAULT, Name))
        runLanes(reinterpret_cast<Kernel *>(Entry), Arguments);
    }
    Checksum = Arguments.addResults(Checksum);
  }
  std::printf("%08x\n", Checksum);
  std::fflush(stdout);
  _exit(0);
}

int main(int Count, char **Arguments) {
  for (int I = 1; I < Count; ++I) {
    Program = Arguments[I];
    std::printf("%s ", Program);
    std::fflush(stdout);
    if (fork() == 0) {
      alarm(SecondsPerProgram);
      ucontext_t Context;
      getcontext(&Context);
      Context.uc_stack = {Stack, 0, sizeof Stack};
      makecontext(&Context, runProgram, 0);
      setcontext(&Context);
    }
    int Status = 0;
    wait(&Status);
    if (WIFSIGNALED(Status))
      std::printf("ends with the signal \"%s\"\n", strsignal(WTERMSIG(Status)));
  }
}
