// A plain inline function has no definition to link with, whether or not it fits the budget.
// REQUIRES: clang
// DEFINE: %{compile} = clang --target=amdgcn-amd-amdhsa -mcpu=gfx90a -nogpulib -O2 -c %s -o %t.o
// RUN: %{compile} && ld.lld -shared --no-undefined %t.o -o %t.so
// RUN: %{compile} -mllvm -amdgpu-inline-growth-budget=1 && ld.lld -shared --no-undefined %t.o -o %t.so
// RUN: llvm-nm %t.so | FileCheck %s
// CHECK: t digest.__uniq

inline uint digest(global const uint *p, uint h) {
#pragma unroll
  for (int i = 0; i < 300; ++i)
    h = (h ^ p[i]) * 31 + (h >> 9);
  return h;
}

kernel void hash(global uint *p) { *p = digest(p, *p); }
