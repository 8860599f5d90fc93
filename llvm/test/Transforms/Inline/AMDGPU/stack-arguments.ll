; Each dword that a call passes on the stack earns 15.

; RUN: opt -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -passes=inline -inline-threshold=0 \
; RUN:   -pass-remarks=inline -disable-output %s 2>&1 | FileCheck %s

; v31 holds the work-item IDs.
; CHECK: 'f_fits' inlined into {{.*}} = (Base 0) x
define void @f_fits([31 x i32]) {
  ret void
}
define void @fits() {
  call void @f_fits([31 x i32] poison)
  ret void
}

; CHECK: 'f_overflows' inlined into {{.*}} = (Base 0 + StackArguments 15) x
define void @f_overflows([31 x i32], i32) {
  ret void
}
define void @overflows() {
  call void @f_overflows([31 x i32] poison, i32 poison)
  ret void
}

; Two halves share a register.
; CHECK: 'f_packed' inlined into {{.*}} = (Base 0) x
define void @f_packed([31 x <2 x half>]) {
  ret void
}
define void @packed() {
  call void @f_packed([31 x <2 x half>] poison)
  ret void
}

; inreg arguments take 14 SGPRs, then VGPRs, and only then the stack.
; CHECK: 'f_inreg_in_vgprs' inlined into {{.*}} = (Base 0) x
define void @f_inreg_in_vgprs([45 x i32] inreg) {
  ret void
}
define void @inreg_in_vgprs() {
  call void @f_inreg_in_vgprs([45 x i32] inreg poison)
  ret void
}

; CHECK: 'f_inreg_overflows' inlined into {{.*}} = (Base 0 + StackArguments 30) x
define void @f_inreg_overflows([45 x i32] inreg, i64) {
  ret void
}
define void @inreg_overflows() {
  call void @f_inreg_overflows([45 x i32] inreg poison, i64 poison)
  ret void
}

; Without a scratch descriptor there are four more.
; CHECK: 'f_flat_scratch' inlined into {{.*}} = (Base 0) x
define void @f_flat_scratch([49 x i32] inreg) "target-cpu"="gfx942" {
  ret void
}
define void @flat_scratch() "target-cpu"="gfx942" {
  call void @f_flat_scratch([49 x i32] inreg poison)
  ret void
}

; CHECK: 'f_result_fits' inlined into {{.*}} = (Base 0) x
define [32 x i32] @f_result_fits() {
  ret [32 x i32] poison
}
define void @result_fits() {
  call [32 x i32] @f_result_fits()
  ret void
}

; A larger result goes whole, and its address takes a register.
; CHECK: 'f_result_overflows' inlined into {{.*}} = (Base 0 + StackArguments 510) x
define [33 x i32] @f_result_overflows([31 x i32]) {
  ret [33 x i32] poison
}
define void @result_overflows() {
  call [33 x i32] @f_result_overflows([31 x i32] poison)
  ret void
}

; amdgpu_gfx has registers of its own, and inreg does not overflow into VGPRs.
; CHECK: 'f_graphics' inlined into {{.*}} = (Base 0 + StackArguments 15) x
define amdgpu_gfx [136 x i32] @f_graphics([32 x i32], [27 x i32] inreg) {
  ret [136 x i32] poison
}
define void @graphics() {
  call amdgpu_gfx [136 x i32] @f_graphics([32 x i32] poison, [27 x i32] inreg poison)
  ret void
}
