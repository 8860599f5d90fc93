; Where a caller has room for one of two only calls, the order of the
; definitions does not say which.

; REQUIRES: amdgpu-registered-target
; RUN: split-file %s %t
; DEFINE: %{repeat} = %python %S/../Inline/Inputs/gpu/repeat.py
; DEFINE: %{check} = opt -S -mtriple=amdgcn-amd-amdhsa -passes=gpu-specialize-calls \
; DEFINE:   | FileCheck %s --implicit-check-not="call void"
; RUN: cat %t/a %t/b %t/caller > %t.ab && %{repeat} %t.ab | %{check}
; RUN: cat %t/b %t/a %t/caller > %t.ba && %{repeat} %t.ba | %{check}

; CHECK: call void @b()

;--- a
define internal void @a() {
  ; REPEAT 600: %c{i} = load volatile i1, ptr @flag|br i1 %c{i}, label %t{i}, label %b{i}|t{i}:|br label %b{i}|b{i}:
  ret void
}
;--- b
define internal void @b() {
  ; REPEAT 600: %c{i} = load volatile i1, ptr @flag|br i1 %c{i}, label %t{i}, label %b{i}|t{i}:|br label %b{i}|b{i}:
  ret void
}
;--- caller
@flag = external global i1

define void @caller() {
  call void @a()
  call void @b()
  ret void
}
