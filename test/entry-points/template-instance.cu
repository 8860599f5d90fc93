// With -fgpu-rdc, a file may call a template instance that only another file defines.
// REQUIRES: clang, nvcc, nvlink
// DEFINE: %{compile} = clang %cuda --cuda-path=%toolkit -fgpu-rdc -c %s
// RUN: %{compile} -DOWNER -o %t.owner.cubin
// RUN: %{compile} -o %t.user.cubin
// RUN: nvlink -arch sm_80 %t.owner.cubin %t.user.cubin -o %t.cubin
// RUN: llvm-nm %t.cubin | FileCheck %s

// RUN: %{compile} --offload-new-driver -foffload-lto -emit-llvm -DOWNER -o %t.owner.o
// RUN: %{compile} --offload-new-driver -foffload-lto -emit-llvm -o %t.user.o
// RUN: clang --target=nvptx64-nvidia-cuda -march=sm_80 --cuda-path=%toolkit -Wno-unknown-cuda-version -nogpulib -O3 -flto %t.owner.o %t.user.o -o %t.cubin
// RUN: llvm-nm %t.cubin | FileCheck %s

// CHECK-NOT: U _Z
// CHECK: T owner
// CHECK: T user

#include "Inputs/instance.h"
