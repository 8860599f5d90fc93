// A whole program, host and device, against a real toolkit. It runs without a GPU.
// REQUIRES: clang, nvcc
// DEFINE: %{clang} = clang++ -O3 --offload-arch=sm_80 --cuda-path=%toolkit -Wno-unknown-cuda-version
// DEFINE: %{build} = %{clang} -Rpass=inline
// DEFINE: %{runtime} = -L%toolkit/lib64 -lcudart_static
// RUN: %{build} %s %{runtime} -o %t 2>&1 | FileCheck %S/Inputs/calls.txt --check-prefix=INLINED
// RUN: %t

// And as two files, joined at link time.
// DEFINE: %{rdc} = -fgpu-rdc --offload-new-driver -foffload-lto
// RUN: %{clang} %{rdc} -c %s -o %t.main.o -DWITHOUT_COMPLAIN
// RUN: %{clang} %{rdc} -c %s -o %t.helper.o -DWITHOUT_MAIN
// RUN: %{build} %{rdc} %t.main.o %t.helper.o %{runtime} -o %t -Xoffload-linker -plugin-opt=-pass-remarks=inline -Xoffload-linker -mllvm=-nvptx-inline-arg-alloca-cost=777 2>&1 \
// RUN:   | FileCheck %S/Inputs/calls.txt --check-prefix=KNOB
// RUN: %t

#define DEVICE __device__
#include "Inputs/check.h"

#ifndef WITHOUT_MAIN
__global__ void kernel(int *data) { CHECK_RANGE(data); }

int main() {
  int *data = nullptr;
  if (cudaMalloc(&data, 64) != cudaSuccess)
    return 0;
  cudaMemset(data, 0, 64);
  kernel<<<1, 1>>>(data);
  return cudaDeviceSynchronize();
}
#endif
