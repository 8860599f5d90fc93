; The cost of a call that becomes direct once its function is inlined was taken
; from a null callee if the call was passed more than 256 bytes of locals.

; RUN: opt -mtriple=amdgcn-amd-amdhsa -passes=inline -S %s | FileCheck %s

define void @make(ptr addrspace(5) sret([65 x float]) %result) {
  store float 1.0, ptr addrspace(5) %result
  ret void
}

define void @pick(ptr %f) {
  %result = alloca [65 x float], addrspace(5)
  call void %f(ptr addrspace(5) sret([65 x float]) %result)
  ret void
}

; CHECK-LABEL: define void @caller(
; CHECK-NOT: call void @{{pick|make}}
; CHECK: store float 1.0
define void @caller() {
  call void @pick(ptr @make)
  ret void
}
