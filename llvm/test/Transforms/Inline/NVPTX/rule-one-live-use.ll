; One live use: inlining the only call to a function that then disappears copies
; nothing, so 15000 x 11 = 165000 comes off its cost.
;
; "function-inline-cost" would replace the cost after that, so each callee has
; its weight on a call to @work. The rest of it adds 5, and the call that goes
; saves 35. With a threshold of 3712 for one block, the weight must be below
; 165000 + 3712 + 30 = 168742.

; RUN: opt -passes=inline -S %s | FileCheck %s --check-prefixes=CHECK,DEFAULT
; RUN: opt -passes=inline -S %s -nvptx-inline-threshold-one-live-use=15001 \
; RUN:   | FileCheck %s --check-prefixes=CHECK,RAISED

target triple = "nvptx64-nvidia-cuda"

$instance = comdat any

declare float @work(float)

define internal float @below(float %x) {
  %y = call float @work(float %x) "call-inline-cost"="168741"
  %z = fneg float %y
  ret float %z
}

; A static function, one below the limit.
; CHECK-LABEL: @below_default(
; CHECK-NOT: call {{.*}}@below(
define ptx_kernel void @below_default(ptr %out, float %x) {
  %y = call float @below(float %x)
  store float %y, ptr %out
  ret void
}

define internal float @at(float %x) {
  %y = call float @work(float %x) "call-inline-cost"="168742"
  %z = fneg float %y
  ret float %z
}

; At the limit. LLVM's own bonus for a last call does not come on top.
; CHECK-LABEL: @at_default(
; RAISED-NOT: call {{.*}}@at(
; DEFAULT: call {{.*}}@at(
define ptx_kernel void @at_default(ptr %out, float %x) {
  %y = call float @at(float %x)
  store float %y, ptr %out
  ret void
}

define internal float @above(float %x) {
  %y = call float @work(float %x) "call-inline-cost"="168753"
  %z = fneg float %y
  ret float %z
}

; One more point of bonus is worth 11, and no more.
; CHECK-LABEL: @at_raised(
; CHECK: call {{.*}}@above(
define ptx_kernel void @at_raised(ptr %out, float %x) {
  %y = call float @above(float %x)
  store float %y, ptr %out
  ret void
}

define linkonce_odr float @instance(float %x) comdat {
  %y = call float @work(float %x) "call-inline-cost"="168741"
  %z = fneg float %y
  ret float %z
}

; A template instance disappears too, though it is not internal.
; CHECK-LABEL: @template(
; CHECK-NOT: call {{.*}}@instance(
define ptx_kernel void @template(ptr %out, float %x) {
  %y = call float @instance(float %x)
  store float %y, ptr %out
  ret void
}

define float @exported(float %x) {
  %y = call float @work(float %x) "call-inline-cost"="3742"
  %z = fneg float %y
  ret float %z
}

; An external function stays, so it gets nothing: 3742 - 30 is the threshold.
; CHECK-LABEL: @external(
; CHECK: call {{.*}}@exported(
define ptx_kernel void @external(ptr %out, float %x) {
  %y = call float @exported(float %x)
  store float %y, ptr %out
  ret void
}

define internal float @shared(float %x) {
  %y = call float @work(float %x) "call-inline-cost"="3742"
  %z = fneg float %y
  ret float %z
}

; Neither of two calls is the only one.
; CHECK-LABEL: @two_calls(
; CHECK-COUNT-2: call {{.*}}@shared(
define ptx_kernel void @two_calls(ptr %out, float %x) {
  %y = call float @shared(float %x)
  %z = call float @shared(float %y)
  store float %z, ptr %out
  ret void
}
