// Runs each NAME.cubin in its own folder on the first NVIDIA GPU, and compares
// the programs' checksums with those in NAME.expected.

#include "launch.h"
#include <cstdio>
#include <cuda.h>
#include <filesystem>
#include <fstream>
#include <set>
#include <stdexcept>
#include <string>

namespace fs = std::filesystem;

/// The driver cannot work out the stack for recursion and indirect calls.
constexpr size_t StackBytes = 32 << 10;

static void check(CUresult Status) {
  if (Status == CUDA_SUCCESS)
    return;
  const char *Name = "an unknown error";
  cuGetErrorName(Status, &Name);
  throw std::runtime_error(Name);
}

static u32 runProgram(CUmodule Module, const std::string &Program,
                      CUdeviceptr Data) {
  u32 Checksum = 0;
  for (u32 Round = 0; Round < Rounds; ++Round) {
    Launch Arguments(Round);
    void *Pointers[] = {&Data, &Arguments.Uniform, &Arguments.Large};
    check(cuMemcpyHtoD(Data, &Arguments.Data, sizeof(Memory)));
    for (const char *Stage : Stages) {
      CUfunction Entry;
      std::string Name = Program + "_" + Stage;
      if (cuModuleGetFunction(&Entry, Module, Name.c_str()) == CUDA_SUCCESS)
        check(cuLaunchKernel(Entry, 1, 1, 1, SizeX, SizeY, SizeZ, 0, nullptr,
                             Pointers, nullptr));
    }
    check(cuMemcpyDtoH(&Arguments.Data, Data, sizeof(Memory)));
    Checksum = Arguments.addResults(Checksum);
  }
  return Checksum;
}

static CUdeviceptr openDevice() {
  CUdevice Device;
  CUcontext Context;
  CUdeviceptr Data;
  check(cuInit(0));
  check(cuDeviceGet(&Device, 0));
  check(cuDevicePrimaryCtxRetain(&Context, Device));
  check(cuCtxSetCurrent(Context));
  check(cuCtxSetLimit(CU_LIMIT_STACK_SIZE, StackBytes));
  check(cuMemAlloc(&Data, sizeof(Memory)));
  return Data;
}

int main() {
  std::set<fs::path> Images;
  for (const fs::path &File :
       fs::directory_iterator(fs::canonical("/proc/self/exe").parent_path()))
    if (File.extension() == ".cubin")
      Images.insert(File);

  unsigned Passed = 0, Failed = 0;
  std::string Step = "opening the GPU";
  try {
    CUdeviceptr Data = openDevice();
    for (const fs::path &Image : Images) {
      Step = Image.stem();
      CUmodule Module;
      check(cuModuleLoad(&Module, Image.c_str()));
      std::ifstream Lines(fs::path(Image).replace_extension(".expected"));
      std::string Program;
      for (u32 Expected; Lines >> Program >> std::hex >> Expected;) {
        Step = Image.stem().string() + ", " + Program;
        u32 Checksum = runProgram(Module, Program, Data);
        ++(Checksum == Expected ? Passed : Failed);
        if (Checksum != Expected)
          std::printf("%s: gives %08x, not %08x\n", Step.c_str(), Checksum,
                      Expected);
      }
      check(cuModuleUnload(Module));
    }
  } catch (const std::runtime_error &Error) {
    // After a fault in a kernel, the process cannot use the GPU again.
    std::printf("%s: %s\n", Step.c_str(), Error.what());
    ++Failed;
  }
  std::printf("%u passed, %u failed\n", Passed, Failed);
  return Failed || !Passed;
}
