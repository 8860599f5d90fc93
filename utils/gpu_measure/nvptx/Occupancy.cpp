// NVIDIA's occupancy calculator, as a function for ctypes.

#include <cuda_occupancy.h>

static constexpr int WarpThreads = 32, BlockThreads = 1024, Registers = 1 << 16;
static constexpr size_t Kibibyte = 1024;

static size_t getLargestSharedMemory(const cudaOccDeviceProp &GPU) {
  size_t Largest = 0;
  for (size_t Size = 1;
       cudaOccAlignUpShmemSizeVoltaPlus(&Size, &GPU) == CUDA_OCC_SUCCESS;)
    Largest = Size++;
  return Largest;
}

/// Returns the warps per multiprocessor at the block size of the launch bounds
/// or, if \p Bound is 0, at the best one. Returns -1 for an unknown GPU.
extern "C" int getWarps(int Generation, int GPUThreads, int UsedRegisters,
                        int UsedShared, int Bound) {
  cudaOccDeviceProp GPU;
  GPU.computeMajor = Generation / 10;
  GPU.computeMinor = Generation % 10;
  GPU.numSms = 1;
  GPU.warpSize = WarpThreads;
  GPU.maxThreadsPerBlock = BlockThreads;
  GPU.maxThreadsPerMultiprocessor = GPUThreads;
  GPU.regsPerBlock = GPU.regsPerMultiprocessor = Registers;
  GPU.reservedSharedMemPerBlock = GPU.computeMajor >= 8 ? Kibibyte : 0;
  GPU.sharedMemPerMultiprocessor = getLargestSharedMemory(GPU);
  GPU.sharedMemPerBlock = GPU.sharedMemPerBlockOptin =
      GPU.sharedMemPerMultiprocessor - GPU.reservedSharedMemPerBlock;

  cudaOccFuncAttributes Kernel;
  Kernel.maxThreadsPerBlock = BlockThreads;
  Kernel.numRegs = UsedRegisters;
  Kernel.sharedSizeBytes = UsedShared;
  Kernel.numBlockBarriers = 1;

  cudaOccDeviceState State;
  int Threads = Bound, Blocks = 0;
  if (!Bound && cudaOccMaxPotentialOccupancyBlockSize(&Blocks, &Threads, &GPU,
                                                      &Kernel, &State))
    return -1;
  cudaOccResult Result;
  if (cudaOccMaxActiveBlocksPerMultiprocessor(&Result, &GPU, &Kernel, &State,
                                              Threads, 0))
    return -1;
  return Result.activeBlocksPerMultiprocessor *
         ((Threads + WarpThreads - 1) / WarpThreads);
}
