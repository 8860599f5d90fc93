// On NVPTX, link-time inlining runs inside clang-nvlink-wrapper.
// REQUIRES: clang, stock
// DEFINE: %{flags} = --target=nvptx64-nvidia-cuda -march=sm_80 -nogpulib -O3 -flto
// RUN: clang %{flags} -c %s -o %t.kernel.o -DWITHOUT_COMPLAIN
// RUN: clang %{flags} -c %s -o %t.helper.o
// DEFINE: %{link} = %{flags} %t.kernel.o %t.helper.o -Wl,--lto-emit-asm -o %t.ptx
// RUN: %stock/clang %{link} && FileCheck %S/Inputs/calls.txt --check-prefix=STOCK < %t.ptx
// RUN: clang %{link} && FileCheck %S/Inputs/calls.txt --check-prefix=OURS < %t.ptx
// RUN: clang %{link} -Rpass=inline -Wl,-mllvm,-nvptx-inline-arg-alloca-cost=777 2>&1 | FileCheck %S/Inputs/calls.txt --check-prefix=KNOB
// RUN: clang %{link} -Rpass-analysis=gpu-inline 2>&1 | FileCheck %S/Inputs/calls.txt --check-prefix=REPORT

#define DEVICE
#include "Inputs/check.h"

#ifdef WITHOUT_COMPLAIN
[[clang::device_kernel]] void kernel(int *data) { CHECK_RANGE(data); }
#endif
