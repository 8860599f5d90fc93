; However much they would gain, a function has at most eight copies.

; REQUIRES: amdgpu-registered-target, nvptx-registered-target
; RUN: %python %S/../Inline/Inputs/gpu/repeat.py %s > %t.ll
; RUN: opt -S -mtriple=amdgcn-amd-amdhsa -passes=gpu-specialize-calls %t.ll | FileCheck %s
; RUN: opt -S -mtriple=nvptx64-nvidia-cuda -passes=gpu-specialize-calls %t.ll | FileCheck %s

; REPEAT 10: declare void @target{i}()

; CHECK-COUNT-8: define internal void @apply.specialized
; CHECK-NOT: define internal
; CHECK: define void @apply(ptr %f)
define void @apply(ptr %f) noinline {
  call void %f()
  ret void
}

; CHECK-COUNT-2: call void @apply(ptr @target
define void @caller() {
  ; REPEAT 10: call void @apply(ptr @target{i})
  ret void
}
