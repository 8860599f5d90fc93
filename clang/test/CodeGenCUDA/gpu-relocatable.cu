// A module flag says when device code is compiled for linking.

// DEFINE: %{nvptx} = %clang_cc1 -triple nvptx64 -emit-llvm -o -
// DEFINE: %{amdgcn} = %clang_cc1 -triple amdgcn-amd-amdhsa -emit-llvm -o -
// DEFINE: %{linked} = FileCheck %s --check-prefix=LINKED
// DEFINE: %{whole} = FileCheck %s --check-prefix=WHOLE

// RUN: %{nvptx} -fcuda-is-device -fgpu-rdc %s | %{linked}
// RUN: %{amdgcn} -x hip -fcuda-is-device -fgpu-rdc %s | %{linked}
// RUN: %{nvptx} -x c++ %s | %{linked}
// RUN: %{nvptx} -x c++ -fopenmp -fopenmp-is-target-device %s | %{linked}
// LINKED: !{i32 7, !"gpu-relocatable", i32 1}

// A whole program has no such flag, and neither has host code.
// RUN: %{nvptx} -fcuda-is-device %s | %{whole}
// RUN: %{amdgcn} -x hip -fcuda-is-device %s | %{whole}
// RUN: %clang_cc1 -triple x86_64 -fgpu-rdc -emit-llvm -o - %s | %{whole}
// WHOLE: !llvm.module.flags
// WHOLE-NOT: !"gpu-relocatable"

int answer() { return 42; }
