; A linker may swap a template's body for one that was optimized otherwise, and
; writes where this one does not. So a kernel relies only on a private copy.

; REQUIRES: nvptx-registered-target
; DEFINE: %{opt} = opt -S -mtriple=nvptx64-nvidia-cuda -passes=gpu-specialize-calls
; RUN: %{opt} %s | FileCheck %s --check-prefix=PRIVATE

; With no room for the copy, the parameter may be written.
; RUN: %{opt} %s -nvptx-inline-growth-budget=1 | FileCheck %s --check-prefix=SWAPPABLE

; With no linker, this body is the one that runs.
; RUN: sed /^!llvm.module.flags/d %s | %{opt} -nvptx-inline-growth-budget=1 | FileCheck %s --check-prefix=ALONE

define weak_odr i32 @reads(ptr %p, i64 %i) noinline {
  %at = getelementptr i32, ptr %p, i64 %i
  %x = load i32, ptr %at
  ret i32 %x
}

; PRIVATE: @kernel(ptr readonly byval
; PRIVATE-NEXT: call i32 @reads.specialized(
; SWAPPABLE: @kernel(ptr byval
; SWAPPABLE-NEXT: call i32 @reads(
; ALONE: @kernel(ptr readonly byval
; ALONE-NEXT: call i32 @reads(
define ptx_kernel void @kernel(ptr byval([64 x i32]) %in, i64 %i) {
  call i32 @reads(ptr %in, i64 %i)
  ret void
}

!llvm.module.flags = !{!0}
!0 = !{i32 7, !"gpu-relocatable", i32 1}
