// Clang says when device code is compiled for linking.
// REQUIRES: clang
// DEFINE: %{ir} = -S -emit-llvm %s -o -
// RUN: clang %cuda -fgpu-rdc %{ir} | FileCheck %s --check-prefix=LINKED
// RUN: clang %hip -fgpu-rdc %{ir} | FileCheck %s --check-prefix=LINKED
// RUN: clang -x c++ --target=nvptx64-nvidia-cuda -march=sm_80 -nogpulib %{ir} | FileCheck %s --check-prefix=LINKED
// RUN: clang -x c++ -fopenmp -fopenmp-targets=nvptx64-nvidia-cuda -Xopenmp-target -march=sm_80 -nogpulib -nogpuinc --offload-device-only %{ir} | FileCheck %s --check-prefix=LINKED
// LINKED: !{i32 7, !"gpu-relocatable", i32 1}

// A whole program has no such flag, and neither has host code.
// RUN: clang %cuda %{ir} | FileCheck %s --check-prefix=WHOLE
// RUN: clang %hip %{ir} | FileCheck %s --check-prefix=WHOLE
// RUN: clang -x cuda --cuda-host-only -fgpu-rdc -nogpuinc -nogpulib -Wno-unknown-cuda-version %{ir} | FileCheck %s --check-prefix=WHOLE
// WHOLE: !llvm.module.flags
// WHOLE-NOT: gpu-relocatable

int answer() { return 42; }
