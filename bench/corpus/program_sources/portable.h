// One source for HIP, CUDA and OpenMP: loops are lambdas, as in RAJA.
#pragma once

#if defined(__HIP__) || defined(__CUDA__)
#ifdef __HIP__
#include <hip/hip_runtime.h>
#endif
#define DEVICE __host__ __device__
#define BEGIN_DEVICE_CODE
#define END_DEVICE_CODE

template <typename Body> __global__ void each(int count, Body body) {
  if (int i = blockIdx.x * blockDim.x + threadIdx.x; i < count)
    body(i);
}
template <typename Body> void forall(int count, Body body) {
  each<<<(count + 255) / 256, 256>>>(count, body);
}
#else
#define DEVICE
#define BEGIN_DEVICE_CODE _Pragma("omp begin declare target")
#define END_DEVICE_CODE _Pragma("omp end declare target")

template <typename Body> void forall(int count, Body body) {
#pragma omp target teams distribute parallel for firstprivate(body)
  for (int i = 0; i < count; i++)
    body(i);
}
#endif
