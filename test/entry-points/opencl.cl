// REQUIRES: clang, stock
// RUN: %stock/clang --target=amdgcn-amd-amdhsa -mcpu=gfx90a -nogpulib -O2 -cl-std=CL2.0 -fvisibility=hidden -S %s -o - | FileCheck %S/Inputs/calls.txt --check-prefix=STOCK
// RUN: clang --target=amdgcn-amd-amdhsa -mcpu=gfx90a -nogpulib -O2 -cl-std=CL2.0 -fvisibility=hidden -S %s -o - | FileCheck %S/Inputs/calls.txt --check-prefix=OURS
// RUN: %stock/clang --target=nvptx64-nvidia-cuda -march=sm_80 -nogpulib -O2 -cl-std=CL2.0 -fvisibility=hidden -S %s -o %t.ptx -Rpass=inline -Rpass-missed=inline 2>&1 | FileCheck %S/Inputs/calls.txt --check-prefix=REFUSED
// RUN: clang --target=nvptx64-nvidia-cuda -march=sm_80 -nogpulib -O2 -cl-std=CL2.0 -fvisibility=hidden -S %s -o %t.ptx -Rpass=inline -Rpass-missed=inline 2>&1 | FileCheck %S/Inputs/calls.txt --check-prefix=INLINED

#define DEVICE
#include "Inputs/check.h"

kernel void check(global int *data) { CHECK_RANGE(data); }
