; AMDGPU has its own limits, and offsets of 32 bits.

; REQUIRES: amdgpu-registered-target
; RUN: opt -S -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -passes=gpu-select-elements %s \
; RUN:   | FileCheck %s --implicit-check-not=alloca

; An access is worth selecting among 8 registers.
; CHECK-LABEL: @eight_choices(
define void @eight_choices(i32 %i) {
  %a = alloca [8 x i32], addrspace(5)
  %at = getelementptr i32, ptr addrspace(5) %a, i32 %i
  store i32 1, ptr addrspace(5) %at
  ret void
}

; CHECK-LABEL: @nine_choices(
; CHECK-NEXT: alloca
define void @nine_choices(i32 %i) {
  %a = alloca [9 x i32], addrspace(5)
  %at = getelementptr i32, ptr addrspace(5) %a, i32 %i
  store i32 1, ptr addrspace(5) %at
  ret void
}

; An index is cut to 32 bits, so both of these are in bounds.
; CHECK-LABEL: @wide_index(
; CHECK: trunc i64 %i to i32
; CHECK: [[HIT:%.*]] = icmp eq i32 %{{.*}}, 4
; CHECK-NEXT: select i1 [[HIT]], i32 %x, i32 0
define i32 @wide_index(i1 %c, i32 %x) {
  %a = alloca [2 x i32], addrspace(5)
  %second = getelementptr i32, ptr addrspace(5) %a, i32 1
  store i32 0, ptr addrspace(5) %second
  %i = select i1 %c, i64 0, i64 u0x100000001
  %at = getelementptr i32, ptr addrspace(5) %a, i64 %i
  store i32 %x, ptr addrspace(5) %at
  %y = load i32, ptr addrspace(5) %second
  ret i32 %y
}

; For 8 waves, a function has 64 registers, which %v fills. For 4, it has 128.
; CHECK-LABEL: @eight_waves(
; CHECK-NEXT: alloca
define <64 x i32> @eight_waves(i32 %i, <64 x i32> %v) "amdgpu-waves-per-eu"="8,8" {
  %a = alloca [2 x i32], addrspace(5)
  %at = getelementptr i32, ptr addrspace(5) %a, i32 %i
  store i32 1, ptr addrspace(5) %at
  ret <64 x i32> %v
}

; CHECK-LABEL: @four_waves(
define <64 x i32> @four_waves(i32 %i, <64 x i32> %v) "amdgpu-waves-per-eu"="4,4" {
  %a = alloca [2 x i32], addrspace(5)
  %at = getelementptr i32, ptr addrspace(5) %a, i32 %i
  store i32 1, ptr addrspace(5) %at
  ret <64 x i32> %v
}
