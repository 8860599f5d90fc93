; inlinehint, which clang puts on a function declared `inline`: its threshold is
; 325 in place of 225, and the multiplier applies to that too.

; RUN: opt -passes=inline -S %s | FileCheck %s --check-prefixes=CHECK,DEFAULT
; RUN: opt -passes=inline -S %s -inlinehint-threshold=400 \
; RUN:   | FileCheck %s --check-prefixes=CHECK,RAISED

target triple = "amdgcn-amd-amdhsa"

define linkonce_odr float @hinted(float %x) inlinehint {
entry:
  %negative = fcmp olt float %x, 0.0
  br i1 %negative, label %zero, label %keep
zero:
  ret float 0.0
keep:
  ret float %x
}

define linkonce_odr float @plain(float %x) {
entry:
  %negative = fcmp olt float %x, 0.0
  br i1 %negative, label %zero, label %keep
zero:
  ret float 0.0
keep:
  ret float %x
}

; One below 325 x 11 = 3575.
; CHECK-LABEL: @below_default(
; CHECK-NOT: call {{.*}}@hinted(
define amdgpu_kernel void @below_default(ptr addrspace(1) %out, float %x) {
  %y = call float @hinted(float %x) "function-inline-cost"="3574"
  store float %y, ptr addrspace(1) %out
  ret void
}

; The same cost is too high without the hint, whatever the knob says.
; CHECK-LABEL: @no_hint(
; CHECK: call {{.*}}@plain(
define amdgpu_kernel void @no_hint(ptr addrspace(1) %out, float %x) {
  %y = call float @plain(float %x) "function-inline-cost"="3574"
  store float %y, ptr addrspace(1) %out
  ret void
}

; A cost that equals the threshold is too high.
; CHECK-LABEL: @at_default(
; RAISED-NOT: call {{.*}}@hinted(
; DEFAULT: call {{.*}}@hinted(
define amdgpu_kernel void @at_default(ptr addrspace(1) %out, float %x) {
  %y = call float @hinted(float %x) "function-inline-cost"="3575"
  store float %y, ptr addrspace(1) %out
  ret void
}

; One below 400 x 11 = 4400.
; CHECK-LABEL: @below_raised(
; RAISED-NOT: call {{.*}}@hinted(
; DEFAULT: call {{.*}}@hinted(
define amdgpu_kernel void @below_raised(ptr addrspace(1) %out, float %x) {
  %y = call float @hinted(float %x) "function-inline-cost"="4399"
  store float %y, ptr addrspace(1) %out
  ret void
}

; The knob gives no more than that.
; CHECK-LABEL: @at_raised(
; CHECK: call {{.*}}@hinted(
define amdgpu_kernel void @at_raised(ptr addrspace(1) %out, float %x) {
  %y = call float @hinted(float %x) "function-inline-cost"="4400"
  store float %y, ptr addrspace(1) %out
  ret void
}

; A kernel built at -Oz ignores the hint.
; CHECK-LABEL: @minsize(
; CHECK: call {{.*}}@hinted(
define amdgpu_kernel void @minsize(ptr addrspace(1) %out, float %x) minsize optsize {
  %y = call float @hinted(float %x) "function-inline-cost"="3574"
  store float %y, ptr addrspace(1) %out
  ret void
}
