// REQUIRES: clang, stock
// RUN: %stock/clang --target=amdgcn-amd-amdhsa -mcpu=gfx90a -nogpulib -O2 -S %s -o - | FileCheck %S/Inputs/calls.txt --check-prefix=STOCK
// RUN: clang --target=amdgcn-amd-amdhsa -mcpu=gfx90a -nogpulib -O2 -S %s -o - | FileCheck %S/Inputs/calls.txt --check-prefix=OURS
// RUN: %stock/clang --target=nvptx64-nvidia-cuda -march=sm_80 -nogpulib -O2 -S %s -o - | FileCheck %S/Inputs/calls.txt --check-prefix=STOCK
// RUN: clang --target=nvptx64-nvidia-cuda -march=sm_80 -nogpulib -O2 -S %s -o - | FileCheck %S/Inputs/calls.txt --check-prefix=OURS

#define DEVICE
#include "Inputs/check.h"

[[clang::device_kernel]] void kernel(int *data) { CHECK_RANGE(data); }
