@flag = external global i1

define void @f_hinted() inlinehint {
  %c = load volatile i1, ptr @flag
  br i1 %c, label %then, label %done
then:
  br label %done
done:
  ret void
}

; Even a hint threshold of 1 leaves the 100 x 11 of any other callee.
; CHECK-LABEL: define {{.*}} @as_if_unhinted(
define void @as_if_unhinted() {
  call void @f_hinted() "function-inline-cost"="1099"
  ret void
}

; CHECK-LABEL: define {{.*}} @under_hint(
; LOW: call {{.*}}@f_hinted(
define void @under_hint() {
  call void @f_hinted() "function-inline-cost"="2199"
  ret void
}

; 200 x 11.
; CHECK-LABEL: define {{.*}} @at_hint(
; CHECK: call {{.*}}@f_hinted(
define void @at_hint() {
  call void @f_hinted() "function-inline-cost"="2200"
  ret void
}

; CHECK-LABEL: define {{.*}} @minsize_under(
define void @minsize_under() minsize optsize {
  call void @f_hinted() "function-inline-cost"="1099"
  ret void
}

; A minsize caller ignores the hint.
; CHECK-LABEL: define {{.*}} @minsize_at(
; CHECK: call {{.*}}@f_hinted(
define void @minsize_at() minsize optsize {
  call void @f_hinted() "function-inline-cost"="1100"
  ret void
}
