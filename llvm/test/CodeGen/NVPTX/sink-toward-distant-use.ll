; Sinking toward a use that always runs skips no work, and keeps the inputs live.

; RUN: llc -mtriple=nvptx64 %s -o - | FileCheck %s --check-prefixes=CHECK,ON
; RUN: llc -mtriple=nvptx64 %s -o - -nvptx-inline-no-rewrite=live-ranges \
; RUN:   | FileCheck %s --check-prefixes=CHECK,OFF

; The use is five levels down, so the product stays ahead of the first store.
; CHECK-LABEL: .func distant(
; ON: mul.rn.f64
; CHECK: st.volatile.b32 [{{.*}}], 0
; OFF: mul.rn.f64
define void @distant(double %a, double %b, i1 %c, ptr %out) {
  %result = fmul double %a, %b
  br i1 %c, label %then0, label %join0
then0:
  store volatile i32 0, ptr %out
  br label %join0
join0:
  br i1 %c, label %then1, label %join1
then1:
  store volatile i32 1, ptr %out
  br label %join1
join1:
  br i1 %c, label %then2, label %join2
then2:
  store volatile i32 2, ptr %out
  br label %join2
join2:
  br i1 %c, label %then3, label %join3
then3:
  store volatile i32 3, ptr %out
  br label %join3
join3:
  br i1 %c, label %then4, label %join4
then4:
  store volatile i32 4, ptr %out
  br label %join4
join4:
  store double %result, ptr %out
  ret void
}

; Four levels are near enough.
; CHECK-LABEL: .func near(
; CHECK: st.volatile.b32 [{{.*}}], 0
; CHECK: mul.rn.f64
define void @near(double %a, double %b, i1 %c, ptr %out) {
  %result = fmul double %a, %b
  br i1 %c, label %then0, label %join0
then0:
  store volatile i32 0, ptr %out
  br label %join0
join0:
  br i1 %c, label %then1, label %join1
then1:
  store volatile i32 1, ptr %out
  br label %join1
join1:
  br i1 %c, label %then2, label %join2
then2:
  store volatile i32 2, ptr %out
  br label %join2
join2:
  br i1 %c, label %then3, label %join3
then3:
  store volatile i32 3, ptr %out
  br label %join3
join3:
  store double %result, ptr %out
  ret void
}

; One input takes no more registers than the result.
; CHECK-LABEL: .func one_input(
; CHECK: st.volatile.b32 [{{.*}}], 0
; CHECK: mul.rn.f64
define void @one_input(double %a, double %b, i1 %c, ptr %out) {
  %result = fmul double %a, 3.0
  br i1 %c, label %then0, label %join0
then0:
  store volatile i32 0, ptr %out
  br label %join0
join0:
  br i1 %c, label %then1, label %join1
then1:
  store volatile i32 1, ptr %out
  br label %join1
join1:
  br i1 %c, label %then2, label %join2
then2:
  store volatile i32 2, ptr %out
  br label %join2
join2:
  br i1 %c, label %then3, label %join3
then3:
  store volatile i32 3, ptr %out
  br label %join3
join3:
  br i1 %c, label %then4, label %join4
then4:
  store volatile i32 4, ptr %out
  br label %join4
join4:
  store double %result, ptr %out
  ret void
}

; A use under a condition may spare the work.
; CHECK-LABEL: .func conditional(
; CHECK: st.volatile.b32 [{{.*}}], 0
; CHECK: mul.rn.f64
define void @conditional(double %a, double %b, i1 %c, ptr %out) {
  %result = fmul double %a, %b
  br i1 %c, label %then0, label %join0
then0:
  store volatile i32 0, ptr %out
  br label %join0
join0:
  br i1 %c, label %then1, label %join1
then1:
  store volatile i32 1, ptr %out
  br label %join1
join1:
  br i1 %c, label %then2, label %join2
then2:
  store volatile i32 2, ptr %out
  br label %join2
join2:
  br i1 %c, label %then3, label %join3
then3:
  store volatile i32 3, ptr %out
  br label %join3
join3:
  br i1 %c, label %then4, label %join4
then4:
  store volatile i32 4, ptr %out
  br label %join4
join4:
  br i1 %c, label %use, label %done
use:
  store double %result, ptr %out
  br label %done
done:
  ret void
}
