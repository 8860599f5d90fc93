// REQUIRES: clang, stock
// DEFINE: %{flags} = -O3 -fopenmp -nogpulib -nogpuinc -fPIC
// RUN: %stock/clang %{flags} --offload-arch=gfx90a -c %s -o %t.o -Rpass-missed=inline 2>&1 | FileCheck %S/Inputs/calls.txt --check-prefix=REFUSED
// RUN: clang %{flags} --offload-arch=gfx90a -c %s -o %t.o -Rpass=inline 2>&1 | FileCheck %S/Inputs/calls.txt --check-prefix=INLINED
// RUN: clang %{flags} -fopenmp-targets=nvptx64-nvidia-cuda -Xopenmp-target -march=sm_80 -foffload-lto -c %s -o %t.o -Rpass=inline 2>&1 | FileCheck %S/Inputs/calls.txt --check-prefix=INLINED

// Across files, clang-linker-wrapper runs our clang and our ld.lld. This links without the runtime.
// RUN: clang %{flags} --offload-arch=gfx90a -c %s -o %t.region.o -DWITHOUT_COMPLAIN
// RUN: clang %{flags} --offload-arch=gfx90a -c %s -o %t.helper.o -DWITHOUT_REGION
// RUN: clang %{flags} --offload-arch=gfx90a -nostdlib -shared %t.region.o %t.helper.o -o %t.so -Rpass=inline \
// RUN:   -Xoffload-linker --unresolved-symbols=ignore-all -Xoffload-linker -mllvm=-amdgpu-inline-threshold-one-live-use=777 2>&1 \
// RUN:   | FileCheck %S/Inputs/calls.txt --check-prefix=OTHER-KNOB

#pragma omp begin declare target
#define DEVICE
#include "Inputs/check.h"
#pragma omp end declare target

#ifndef WITHOUT_REGION
void run(int *data) {
#pragma omp target is_device_ptr(data)
  CHECK_RANGE(data);
}
#endif
