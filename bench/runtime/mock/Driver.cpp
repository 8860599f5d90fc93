// A CUDA driver for testing the runner without a GPU. Its kernels are the host
// references, and it makes up a time for each variant. The real cuda.h gives it
// the real names and types.
//
// MOCK_CORRUPT=WORKLOAD.VARIANT spoils one result of that image.
// MOCK_RESULTS=1 prints the first results of each workload.

#include "../runner/Checking.h"
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <cuda.h>
#include <filesystem>
#include <map>
#include <utility>

using namespace bench;

// NOLINTBEGIN(readability-identifier-naming, performance-no-int-to-ptr)
struct CUmod_st {
  std::filesystem::path Image;
};
struct CUfunc_st {
  const Workload *W;
  std::filesystem::path Image;
  bool HasRun = false;
};
struct CUevent_st {
  float Time = 0;
};

static float Clock = 0;

template <typename T> static CUresult give(T *Result, T Value) {
  *Result = Value;
  return CUDA_SUCCESS;
}

CUresult cuInit(unsigned) { return CUDA_SUCCESS; }
CUresult cuDeviceGet(CUdevice *Device, int) { return give(Device, 0); }
CUresult cuCtxSetCurrent(CUcontext) { return CUDA_SUCCESS; }
CUresult cuEventSynchronize(CUevent) { return CUDA_SUCCESS; }

CUresult cuDeviceGetName(char *Name, int Size, CUdevice) {
  std::snprintf(Name, Size, "Mock GPU");
  return CUDA_SUCCESS;
}

CUresult cuDevicePrimaryCtxRetain(CUcontext *Context, CUdevice) {
  return give<CUcontext>(Context, nullptr);
}

CUresult cuEventCreate(CUevent *Event, unsigned) {
  return give(Event, new CUevent_st);
}
CUresult cuEventRecord(CUevent Event, CUstream) {
  return give(&Event->Time, Clock);
}

// Drivers keep this name beside the newer one that cuda.h maps it to.
#undef cuEventElapsedTime
extern "C" CUresult cuEventElapsedTime(float *Time, CUevent Start,
                                       CUevent Stop) {
  return give(Time, Stop->Time - Start->Time);
}

CUresult cuMemAlloc(CUdeviceptr *Pointer, size_t Bytes) {
  return give(Pointer, reinterpret_cast<CUdeviceptr>(std::malloc(Bytes)));
}

CUresult cuMemcpyHtoD(CUdeviceptr To, const void *From, size_t Bytes) {
  std::memcpy(reinterpret_cast<void *>(To), From, Bytes);
  return CUDA_SUCCESS;
}

CUresult cuMemcpyDtoH(void *To, CUdeviceptr From, size_t Bytes) {
  std::memcpy(To, reinterpret_cast<void *>(From), Bytes);
  return CUDA_SUCCESS;
}

CUresult cuModuleLoad(CUmodule *Module, const char *Path) {
  return give(Module, new CUmod_st{std::filesystem::path(Path).filename()});
}

CUresult cuModuleGetFunction(CUfunction *Kernel, CUmodule Module,
                             const char *Name) {
  for (const Workload &W : getWorkloads())
    if (!std::strcmp(W.Name, Name))
      return give(Kernel, new CUfunc_st{&W, Module->Image});
  return CUDA_ERROR_NOT_FOUND;
}

CUresult cuLaunchKernel(CUfunction Kernel, unsigned Blocks, unsigned, unsigned,
                        unsigned Threads, unsigned, unsigned, unsigned,
                        CUstream, void **Arguments, void **) {
  static const std::map<std::string, float> Milliseconds = {
      {".stock", 8}, {".everything", 3}, {".nvcc", 5}, {".ours", 4}};
  bool IsSlow = Kernel->Image == "hashcat_blake2.ours";
  Clock += Milliseconds.at(Kernel->Image.extension()) * (IsSlow ? 8.0F : 1.0F);
  if (std::exchange(Kernel->HasRun, true))
    return CUDA_SUCCESS;

  const unsigned *Input = *static_cast<unsigned **>(Arguments[0]);
  double *Output = *static_cast<double **>(Arguments[1]);
  for (size_t Row = 0; Row != size_t{Blocks} * Threads; ++Row)
    Kernel->W->Reference(Input + Row * RowWords, Input,
                         Output + Row * RowResults);
  if (std::getenv("MOCK_RESULTS") && Kernel->Image.extension() == ".ours")
    std::printf("%s %.10g %.10g\n", Kernel->W->Name, Output[0], Output[1]);
  if (const char *Corrupt = std::getenv("MOCK_CORRUPT");
      Corrupt && Kernel->Image == Corrupt)
    Output[size_t{7} * RowResults] += 1;
  return CUDA_SUCCESS;
}
// NOLINTEND(readability-identifier-naming, performance-no-int-to-ptr)
