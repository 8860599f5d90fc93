// With -fgpu-rdc, a file may call a template instance that only another file defines.
// REQUIRES: clang
// DEFINE: %{compile} = clang %hip -fgpu-rdc --no-gpu-bundle-output -c %s
// DEFINE: %{link} = clang --target=amdgcn-amd-amdhsa -mcpu=gfx90a -nogpulib -O3 -flto -Wl,--no-undefined
// RUN: %{compile} -DOWNER -o %t.owner.bc
// RUN: %{compile} -o %t.user.bc
// RUN: %{link} %t.owner.bc %t.user.bc -o %t.so
// RUN: llvm-nm %t.so | FileCheck %s

// CHECK-NOT: U _Z
// CHECK: T owner
// CHECK: T user

#include "Inputs/instance.h"
