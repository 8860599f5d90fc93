// With -fgpu-rdc, a kernel with launch bounds assembles, although its callee would take more registers.
// REQUIRES: clang, ptxas
// DEFINE: %{compile} = clang %cuda -fgpu-rdc -S %s -o %t.ptx
// DEFINE: %{assemble} = ptxas -c -arch sm_80 %t.ptx -o %t.cubin && FileCheck %s < %t.ptx
// RUN: %{compile} -DLINKAGE= && %{assemble}
// RUN: %{compile} -DLINKAGE=inline && %{assemble}
// RUN: %{compile} -DLINKAGE=static -DADDRESSED && %{assemble}
// CHECK: .entry
// CHECK: call.uni {{.*}}reverse

__attribute__((device)) LINKAGE float reverse(volatile float *Row, float Sum) {
  float Values[80];
#pragma unroll
  for (int I = 0; I < 80; ++I)
    Values[I] = Row[I];
#pragma unroll
  for (int I = 0; I < 80; ++I)
    Row[I] = Sum = Sum * Values[79 - I] + Values[I];
  return Sum;
}

#ifdef ADDRESSED
__attribute__((device)) auto *Address = reverse;
#endif

#define FOUR(Step) Step, Step, Step, Step

__attribute__((global, launch_bounds(1024, 2))) void rows(float *Data, int Stride) {
  float Sum = 0;
  FOUR(FOUR(Sum = reverse(Data += Stride, Sum)));
  *Data = Sum;
}
