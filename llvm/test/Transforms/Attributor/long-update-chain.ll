; The address of the store depends on a long chain, each link of which is
; updated from within the update of the next. That must not overflow the stack.

; REQUIRES: amdgpu-registered-target
; RUN: %python %S/../Inline/Inputs/gpu/repeat.py %s \
; RUN:   | opt -mtriple=amdgcn-amd-amdhsa -passes=amdgpu-attributor -S | FileCheck %s

; CHECK: define amdgpu_kernel void @kernel(
define amdgpu_kernel void @kernel(i64 %v0) {
  ; REPEAT 20000: %v{j} = xor i64 %v{i}, {j}
  %pointer = inttoptr i64 %v20000 to ptr
  store i32 0, ptr %pointer
  ret void
}
