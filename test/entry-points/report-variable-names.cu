// How the report comes by the name of a local.
// REQUIRES: clang
// DEFINE: %{report} = -S %s -o /dev/null -Rpass-analysis=gpu-inline 2>&1

// Without help, it has the type and the line.
// RUN: clang %cuda -fdiscard-value-names %{report} | FileCheck %s --check-prefix=TYPE

// Optimized CUDA has no variables in its debug info, unless it is asked for them.
// RUN: clang %cuda -g -fdiscard-value-names %{report} | FileCheck %s --check-prefix=TYPE
// RUN: clang %cuda -g --cuda-noopt-device-debug %{report} | FileCheck %s --check-prefix=NAME
// RUN: clang %hip -g %{report} | FileCheck %s --check-prefix=NAME

// This gives names on both, and changes no code.
// RUN: clang %cuda -fno-discard-value-names %{report} | FileCheck %s --check-prefix=NAME
// RUN: clang %hip -fno-discard-value-names %{report} | FileCheck %s --check-prefix=NAME

__attribute__((device, noinline)) void mark(int *array, int i) { array[i] = i; }

__attribute__((global)) void kernel(int *data) {
  // NAME: calls 'mark': noinline; holds 'histogram' (256 bytes)
  // TYPE: calls 'mark': noinline; holds i32[64] at report-variable-names.cu:[[#@LINE+1]] (256 bytes)
  int histogram[64] = {};
  mark(histogram, data[0]);
  data[0] = histogram[data[1]];
}
