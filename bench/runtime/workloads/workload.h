// A workload is one function that each thread applies to its own row of random
// words. Compiled for a GPU it becomes a kernel, and for the host a reference.

#ifndef BENCH_RUNTIME_WORKLOADS_WORKLOAD_H
#define BENCH_RUNTIME_WORKLOADS_WORKLOAD_H

#include "../runner/Workload.h"

// In is the thread's row, Table the first TableWords words of all the input,
// and Out the thread's results, which start at zero.
#define WORKLOAD_PARAMETERS                                                    \
  const unsigned *In, const unsigned *Table, double *Out

#if defined(__CUDACC__) || defined(__HIP__)
#ifdef __HIP__
#include <hip/hip_runtime.h>
#endif
#define ON_GPU
#define DEVICE __device__
#define DEFINE_WORKLOAD(Name, IsHeldOut, ...)                                  \
  static __device__ __forceinline__ void compute(WORKLOAD_PARAMETERS);         \
  extern "C" __global__ __launch_bounds__(bench::BlockThreads) void Name(      \
      const unsigned *__restrict__ Input, double *__restrict__ Output) {       \
    unsigned Row = blockIdx.x * blockDim.x + threadIdx.x;                      \
    compute(Input + Row * bench::RowWords, Input,                              \
            Output + Row * bench::RowResults);                                 \
  }                                                                            \
  static __device__ __forceinline__ void compute(WORKLOAD_PARAMETERS)
#else
#define DEVICE
#define DEFINE_WORKLOAD(Name, IsHeldOut, ...)                                  \
  static void compute(WORKLOAD_PARAMETERS);                                    \
  static bench::Registration Registered(                                       \
      {#Name, compute, IsHeldOut, {__VA_ARGS__}});                             \
  static void compute(WORKLOAD_PARAMETERS)
#endif

// The arguments after the name are the tolerance.
#define WORKLOAD(Name, ...) DEFINE_WORKLOAD(Name, false, __VA_ARGS__)
#define HELD_OUT_WORKLOAD(Name, ...) DEFINE_WORKLOAD(Name, true, __VA_ARGS__)

/// Maps a random word evenly to the open interval from Low to High.
template <typename T> DEVICE inline T between(T Low, T High, unsigned Word) {
  return Low + (High - Low) * (T(Word >> 9) + T(0.5)) / T(1 << 23);
}

#endif // BENCH_RUNTIME_WORKLOADS_WORKLOAD_H
