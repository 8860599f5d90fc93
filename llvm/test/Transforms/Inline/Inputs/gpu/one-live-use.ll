; The inlined call saves 30, so each callee costs 30 less than it says.
declare void @work()

$f_template = comdat any
$shared = comdat any
$f_inner = comdat any
$f_outer = comdat any
@mate = linkonce_odr global i32 0, comdat($shared)
@address = global ptr @f_address_taken

define internal void @f_under() {
  call void @work() "call-inline-cost"="165029"
  call void @work() "call-inline-cost"="0"
  ret void
}

; CHECK-LABEL: define {{.*}} @under(
; LOWER: call {{.*}}@f_under(
define void @under() {
  call void @f_under()
  ret void
}

define internal void @f_at() {
  call void @work() "call-inline-cost"="165030"
  call void @work() "call-inline-cost"="0"
  ret void
}

; LLVM's own bonus does not come on top.
; CHECK-LABEL: define {{.*}} @at(
; CHECK: call {{.*}}@f_at(
define void @at() {
  call void @f_at()
  ret void
}

define linkonce_odr void @f_template() comdat {
  call void @work() "call-inline-cost"="165029"
  call void @work() "call-inline-cost"="0"
  ret void
}

; CHECK-LABEL: define {{.*}} @template(
; LOWER: call {{.*}}@f_template(
define void @template() {
  call void @f_template()
  ret void
}

define linkonce_odr void @f_template_at() {
  call void @work() "call-inline-cost"="165030"
  call void @work() "call-inline-cost"="0"
  ret void
}

; CHECK-LABEL: define {{.*}} @template_at(
; CHECK: call {{.*}}@f_template_at(
define void @template_at() {
  call void @f_template_at()
  ret void
}

define void @f_external() {
  call void @work() "call-inline-cost"="31"
  call void @work() "call-inline-cost"="0"
  ret void
}

; These callees stay in the module.
; CHECK-LABEL: define {{.*}} @external(
; CHECK: call {{.*}}@f_external(
define void @external() {
  call void @f_external()
  ret void
}

define weak_odr void @f_weak() {
  call void @work() "call-inline-cost"="31"
  call void @work() "call-inline-cost"="0"
  ret void
}

; CHECK-LABEL: define {{.*}} @weak(
; CHECK: call {{.*}}@f_weak(
define void @weak() {
  call void @f_weak()
  ret void
}

define linkonce_odr void @f_shared_comdat() comdat($shared) {
  call void @work() "call-inline-cost"="31"
  call void @work() "call-inline-cost"="0"
  ret void
}

; CHECK-LABEL: define {{.*}} @shared_comdat(
; CHECK: call {{.*}}@f_shared_comdat(
define void @shared_comdat() {
  call void @f_shared_comdat()
  ret void
}

define internal void @f_address_taken() {
  call void @work() "call-inline-cost"="31"
  call void @work() "call-inline-cost"="0"
  ret void
}

; CHECK-LABEL: define {{.*}} @address_taken(
; CHECK: call {{.*}}@f_address_taken(
define void @address_taken() {
  call void @f_address_taken()
  ret void
}

define internal void @f_twice() {
  call void @work() "call-inline-cost"="31"
  call void @work() "call-inline-cost"="0"
  ret void
}

; CHECK-LABEL: define {{.*}} @twice(
; CHECK-COUNT-2: call {{.*}}@f_twice(
define void @twice() {
  call void @f_twice()
  call void @f_twice()
  ret void
}

define internal void @f_cold() {
  call void @work() "call-inline-cost"="100030"
  call void @work() "call-inline-cost"="0"
  ret void
}

; A cold call costs its kernel as much as any.
; CHECK-LABEL: define {{.*}} @cold(
define void @cold(i1 %c) {
  br i1 %c, label %rare, label %done, !prof !0
rare:
  call void @f_cold()
  br label %done
done:
  ret void
}

define internal void @f_before_trap() {
  call void @work() "call-inline-cost"="100030"
  call void @work() "call-inline-cost"="0"
  ret void
}

; CHECK-LABEL: define {{.*}} @before_trap(
define void @before_trap() {
  call void @f_before_trap()
  unreachable
}

define internal void @f_small_code() {
  call void @work() "call-inline-cost"="100030"
  call void @work() "call-inline-cost"="0"
  ret void
}

; CHECK-LABEL: define {{.*}} @small_code(
define void @small_code() minsize optsize {
  call void @f_small_code()
  ret void
}

; The inliner keeps the body of a dead comdat until it is done with the caller.
; The call in that body is no live use.
define linkonce_odr void @f_inner() comdat {
  call void @work() "call-inline-cost"="100030"
  call void @work() "call-inline-cost"="0"
  ; REPEAT 10: call void @work() "call-inline-cost"="0"
  ret void
}

define linkonce_odr void @f_outer() comdat {
  call void @f_inner()
  ret void
}

; CHECK-LABEL: define {{.*}} @through_dead_template(
define void @through_dead_template() {
  call void @f_outer()
  ret void
}

!0 = !{!"branch_weights", i32 1, i32 10000}
