; When the rewrite is worth its selects and its registers. Only the functions
; that are named in a check have a remark.

; REQUIRES: nvptx-registered-target
; RUN: %python %S/../Inline/Inputs/gpu/repeat.py %s \
; RUN:   | opt -disable-output -mtriple=nvptx64 -passes=gpu-select-elements -pass-remarks-output=- \
; RUN:   | FileCheck %s --implicit-check-not=Function:

; An access is worth selecting among 4 registers.
; CHECK: Function: four_choices
define void @four_choices(i64 %i) {
  %a = alloca [4 x i32]
  %at = getelementptr i32, ptr %a, i64 %i
  store i32 1, ptr %at
  ret void
}

define void @five_choices(i64 %i) {
  %a = alloca [5 x i32]
  %at = getelementptr i32, ptr %a, i64 %i
  store i32 1, ptr %at
  ret void
}

; Three doubles are 6 registers.
define void @three_doubles(i64 %i) {
  %a = alloca [3 x double]
  %at = getelementptr double, ptr %a, i64 %i
  store double 1.0, ptr %at
  ret void
}

; An access at a fixed offset leaves memory for free, and pays for 4 more.
; CHECK: Function: paid_by_fixed_access
define void @paid_by_fixed_access(i64 %i) {
  %a = alloca [8 x i32]
  store i32 0, ptr %a
  %at = getelementptr i32, ptr %a, i64 %i
  store i32 1, ptr %at
  ret void
}

; Each access counts as often as it runs.
define void @indexed_in_loop(i64 %i, i1 %again) {
  %a = alloca [8 x i32]
  store i32 0, ptr %a
  br label %loop
loop:
  %at = getelementptr i32, ptr %a, i64 %i
  store i32 1, ptr %at
  br i1 %again, label %loop, label %done
done:
  ret void
}

; CHECK: Function: fixed_in_loop
define void @fixed_in_loop(i64 %i, i1 %again) {
  %a = alloca [32 x i32]
  %at = getelementptr i32, ptr %a, i64 %i
  store i32 1, ptr %at
  br label %loop
loop:
  store i32 0, ptr %a
  br i1 %again, label %loop, label %done
done:
  ret void
}

; A local may have 128 bytes, however few choices there are.
; CHECK: Function: bytes_128
define void @bytes_128(i1 %c) {
  %a = alloca i32, i32 32
  %i = zext i1 %c to i64
  %at = getelementptr i32, ptr %a, i64 %i
  store i32 1, ptr %at
  ret void
}

define void @bytes_129(i1 %c) {
  %a = alloca [129 x i8], align 4
  %i = zext i1 %c to i64
  %at = getelementptr i32, ptr %a, i64 %i
  store i32 1, ptr %at
  ret void
}

; It may take 256 selects of one register.
; CHECK: Function: selects_256
define void @selects_256(i64 %i) {
  %a = alloca [2 x i64]
  %at = getelementptr i64, ptr %a, i64 %i
  ; REPEAT 64: store i64 {i}, ptr %at
  ret void
}

define void @selects_258(i64 %i) {
  %a = alloca [2 x i64]
  %at = getelementptr i64, ptr %a, i64 %i
  ; REPEAT 64: store i64 {i}, ptr %at
  %odd = or i64 %i, 1
  %one = and i64 %odd, 1
  %second = getelementptr i64, ptr %a, i64 %one
  store i64 0, ptr %second
  ret void
}

; Its addresses may have 512 uses.
; CHECK: Function: uses_512
define void @uses_512(i64 %i) {
  %a = alloca [2 x i32]
  ; REPEAT 510: store i32 {i}, ptr %a
  %at = getelementptr i32, ptr %a, i64 %i
  store i32 1, ptr %at
  ret void
}

define void @uses_513(i64 %i) {
  %a = alloca [2 x i32]
  ; REPEAT 511: store i32 {i}, ptr %a
  %at = getelementptr i32, ptr %a, i64 %i
  store i32 1, ptr %at
  ret void
}

; Its 4 registers must fit beside the 20 that are live: %i, %p and %v.
; CHECK: Function: just_fits
define ptx_kernel void @just_fits(i64 %i, ptr %p, <16 x i32> %v) "nvvm.maxnreg"="24" {
  %a = alloca [4 x i32]
  %at = getelementptr i32, ptr %a, i64 %i
  store i32 1, ptr %at
  store <16 x i32> %v, ptr %p
  ret void
}

define ptx_kernel void @one_register_short(i64 %i, ptr %p, <16 x i32> %v) "nvvm.maxnreg"="23" {
  %a = alloca [4 x i32]
  %at = getelementptr i32, ptr %a, i64 %i
  store i32 1, ptr %at
  store <16 x i32> %v, ptr %p
  ret void
}

; The first local leaves 3 registers: too few for the second, but not for the
; third.
; CHECK: Function: three_locals
; CHECK: Bytes: '16'
; CHECK: Function: three_locals
; CHECK: Bytes: '12'
define ptx_kernel void @three_locals(i64 %i, ptr %p, <16 x i32> %v) "nvvm.maxnreg"="27" {
  %a = alloca [4 x i32]
  %b = alloca [4 x i32]
  %c = alloca [3 x i32]
  store <16 x i32> %v, ptr %p
  %in_a = getelementptr i32, ptr %a, i64 %i
  store i32 1, ptr %in_a
  %in_b = getelementptr i32, ptr %b, i64 %i
  store i32 1, ptr %in_b
  %in_c = getelementptr i32, ptr %c, i64 %i
  store i32 1, ptr %in_c
  ret void
}

; Selects make code larger.
define void @small_code(i64 %i) optsize {
  %a = alloca [2 x i32]
  %at = getelementptr i32, ptr %a, i64 %i
  store i32 1, ptr %at
  ret void
}
