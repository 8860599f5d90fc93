// With -fgpu-rdc, a call into another file is judged in ld.lld.
// REQUIRES: clang, stock
// DEFINE: %{flags} = -O3 --offload-arch=gfx90a -fgpu-rdc -nogpuinc -nogpulib --offload-device-only --no-gpu-bundle-output
// RUN: clang %{flags} -c %s -o %t.kernel.bc -DWITHOUT_COMPLAIN
// RUN: clang %{flags} -c %s -o %t.helper.bc
// DEFINE: %{link} = --target=amdgcn-amd-amdhsa -mcpu=gfx90a -nogpulib -O3 -flto %t.kernel.bc %t.helper.bc -o %t.so
// RUN: %stock/clang %{link} -Rpass-missed=inline 2>&1 | FileCheck %S/Inputs/calls.txt --check-prefix=REFUSED
// RUN: clang %{link} -Rpass=inline 2>&1 | FileCheck %S/Inputs/calls.txt --check-prefix=INLINED
// RUN: clang %{link} -Rpass-analysis=gpu-inline 2>&1 | FileCheck %S/Inputs/calls.txt --check-prefix=REPORT

// The driver passes -mllvm on to the device link of a whole program, and so does the new
// driver through clang-linker-wrapper.
// DEFINE: %{program} = clang -O3 --offload-arch=gfx90a -fgpu-rdc -nogpuinc -nogpulib -no-hip-rt
// DEFINE: %{finish} = -shared %t.kernel.o %t.helper.o -o %t.so -Rpass=inline
// RUN: %{program} -fPIC -c %s -o %t.kernel.o -DWITHOUT_COMPLAIN
// RUN: %{program} -fPIC -c %s -o %t.helper.o
// RUN: %{program} --hip-link %{finish} -mllvm -amdgpu-inline-arg-alloca-cost=777 2>&1 | FileCheck %S/Inputs/calls.txt --check-prefix=KNOB
// RUN: %{program} --offload-new-driver -fPIC -c %s -o %t.kernel.o -DWITHOUT_COMPLAIN
// RUN: %{program} --offload-new-driver -fPIC -c %s -o %t.helper.o
// RUN: %{program} --offload-new-driver --hip-link %{finish} -Xoffload-linker -mllvm=-amdgpu-inline-arg-alloca-cost=777 2>&1 | FileCheck %S/Inputs/calls.txt --check-prefix=KNOB

#define DEVICE __attribute__((device))
#include "Inputs/check.h"

#ifdef WITHOUT_COMPLAIN
struct dim3 {
  unsigned x, y, z;
};
extern "C" int hipLaunchKernel(const void *, dim3, dim3, void **, unsigned long, void *);
__attribute__((global)) void kernel(int *data) { CHECK_RANGE(data); }
#endif
