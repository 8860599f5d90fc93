; The threshold multiplier: a call is inlined if its cost is below LLVM's
; threshold times 11. The knob sets another factor, which may be a fraction.

; RUN: opt -passes=inline -S %s | FileCheck %s --check-prefixes=CHECK,DEFAULT
; RUN: opt -passes=inline -S %s -amdgpu-inline-threshold-multiplier=5.5 \
; RUN:   | FileCheck %s --check-prefixes=CHECK,HALF

target triple = "amdgcn-amd-amdhsa"

define float @relu(float %x) {
entry:
  %negative = fcmp olt float %x, 0.0
  br i1 %negative, label %zero, label %keep
zero:
  ret float 0.0
keep:
  ret float %x
}

define float @square(float %x) {
  %y = fmul float %x, %x
  ret float %y
}

; One below 225 x 11 = 2475.
; CHECK-LABEL: @below_default(
; DEFAULT-NOT: call {{.*}}@relu(
; HALF: call {{.*}}@relu(
define amdgpu_kernel void @below_default(ptr addrspace(1) %out, float %x) {
  %y = call float @relu(float %x) "function-inline-cost"="2474"
  store float %y, ptr addrspace(1) %out
  ret void
}

; A cost that equals the threshold is too high.
; CHECK-LABEL: @at_default(
; CHECK: call {{.*}}@relu(
define amdgpu_kernel void @at_default(ptr addrspace(1) %out, float %x) {
  %y = call float @relu(float %x) "function-inline-cost"="2475"
  store float %y, ptr addrspace(1) %out
  ret void
}

; One below 225 x 5.5, which is rounded down to 1237.
; CHECK-LABEL: @below_half(
; CHECK-NOT: call {{.*}}@relu(
define amdgpu_kernel void @below_half(ptr addrspace(1) %out, float %x) {
  %y = call float @relu(float %x) "function-inline-cost"="1236"
  store float %y, ptr addrspace(1) %out
  ret void
}

; At 1237 the call stays, so 5.5 has not been rounded up.
; CHECK-LABEL: @at_half(
; DEFAULT-NOT: call {{.*}}@relu(
; HALF: call {{.*}}@relu(
define amdgpu_kernel void @at_half(ptr addrspace(1) %out, float %x) {
  %y = call float @relu(float %x) "function-inline-cost"="1237"
  store float %y, ptr addrspace(1) %out
  ret void
}

; A callee without branches gets half as much again: 2475 + 1237 = 3712.
; CHECK-LABEL: @below_straight(
; DEFAULT-NOT: call {{.*}}@square(
; HALF: call {{.*}}@square(
define amdgpu_kernel void @below_straight(ptr addrspace(1) %out, float %x) {
  %y = call float @square(float %x) "function-inline-cost"="3711"
  store float %y, ptr addrspace(1) %out
  ret void
}

; And no more than that.
; CHECK-LABEL: @at_straight(
; CHECK: call {{.*}}@square(
define amdgpu_kernel void @at_straight(ptr addrspace(1) %out, float %x) {
  %y = call float @square(float %x) "function-inline-cost"="3712"
  store float %y, ptr addrspace(1) %out
  ret void
}
