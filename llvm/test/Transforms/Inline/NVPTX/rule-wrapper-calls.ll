; Wrapper calls: a function that is only a call and a return is inlined whatever
; its cost, since that swaps one call for another. The cost of 1000000 below is
; far above any threshold.

; RUN: opt -passes=inline -S %s | FileCheck %s --check-prefixes=CHECK,DEFAULT
; RUN: opt -passes=inline -S %s -nvptx-inline-wrapper-calls=false \
; RUN:   | FileCheck %s --check-prefixes=CHECK,OFF

target triple = "nvptx64-nvidia-cuda"

declare float @work(float)

define float @wrapper(float %x) {
  %y = call float @work(float %x)
  ret float %y
}

; The kernel comes to call @work itself.
; CHECK-LABEL: @plain(
; DEFAULT: call {{.*}}@work(
; OFF: call {{.*}}@wrapper(
define ptx_kernel void @plain(ptr %out, float %x) {
  %y = call float @wrapper(float %x) "function-inline-cost"="1000000"
  store float %y, ptr %out
  ret void
}

; The rule holds at -Oz too.
; CHECK-LABEL: @minsize(
; DEFAULT-NOT: call {{.*}}@wrapper(
; OFF: call {{.*}}@wrapper(
define ptx_kernel void @minsize(ptr %out, float %x) minsize optsize {
  %y = call float @wrapper(float %x) "function-inline-cost"="1000000"
  store float %y, ptr %out
  ret void
}

define float @negated(float %x) {
  %y = call float @work(float %x)
  %z = fneg float %y
  ret float %z
}

; One instruction more, and it is an ordinary callee.
; CHECK-LABEL: @one_more_instruction(
; CHECK: call {{.*}}@negated(
define ptx_kernel void @one_more_instruction(ptr %out, float %x) {
  %y = call float @negated(float %x) "function-inline-cost"="1000000"
  store float %y, ptr %out
  ret void
}

define float @pinned(float %x) noinline {
  %y = call float @work(float %x)
  ret float %y
}

; The rule overrides the cost, but not noinline.
; CHECK-LABEL: @noinline(
; CHECK: call {{.*}}@pinned(
define ptx_kernel void @noinline(ptr %out, float %x) {
  %y = call float @pinned(float %x)
  store float %y, ptr %out
  ret void
}

define float @polynomial(float %x) {
  %a = fadd float %x, 1.0
  %b = fmul float %a, %x
  %c = fadd float %b, 2.0
  %d = fmul float %c, %x
  %e = fadd float %d, 3.0
  %f = fmul float %e, %x
  ret float %f
}

define float @outer(float %x) {
  %y = call float @polynomial(float %x)
  ret float %y
}

; A wrapper goes before what it calls. Had the cheap @polynomial gone first,
; @outer would be a wrapper no more, and would stay.
; CHECK-LABEL: @wrapper_first(
; DEFAULT-NOT: call {{.*}}@outer(
; OFF: call {{.*}}@outer(
define ptx_kernel void @wrapper_first(ptr %out, float %x) {
  %y = call float @outer(float %x) "function-inline-cost"="1000000"
  store float %y, ptr %out
  ret void
}
