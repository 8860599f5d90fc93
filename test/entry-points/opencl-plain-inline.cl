// A plain inline function has no definition to link with, even where it stays a call.
// REQUIRES: clang
// DEFINE: %{clang} = clang --target=amdgcn-amd-amdhsa -mcpu=gfx90a -nogpulib -O2
// RUN: %{clang} -c %s -o %t.o && ld.lld -shared --no-undefined %t.o -o %t.so
// RUN: llvm-nm %t.so | FileCheck %s
// RUN: %{clang} -flto %s -Wl,--no-undefined -o %t.so
// RUN: llvm-nm %t.so | FileCheck %s
// RUN: %{clang} -flto=thin %s -Wl,--no-undefined -o %t.so
// RUN: llvm-nm %t.so | FileCheck %s
// CHECK: t digest.__uniq

inline uint digest(global const uint *p, uint h) {
#pragma unroll
  for (int i = 0; i < 300; ++i)
    h = (h ^ p[i]) * 31 + (h >> 9);
  return h;
}

kernel void hash(global uint *p) { *p = digest(p, digest(p + 1, *p)); }
