@flag = external global i1

; Inlined into its wrapper, this would make that too large for either caller.
define internal void @f_large() {
  ; REPEAT 50: store volatile i1 true, ptr @flag
  %c = load volatile i1, ptr @flag
  br i1 %c, label %then, label %done
then:
  br label %done
done:
  ret void
}

define internal void @f_around_large() {
  call void @f_large()
  ret void
}

; CHECK-LABEL: define {{.*}} @first(
; CHECK: call {{.*}}@f_large(
define void @first() {
  call void @f_around_large()
  ret void
}

; CHECK-LABEL: define {{.*}} @second(
; CHECK: call {{.*}}@f_large(
define void @second() {
  call void @f_around_large()
  ret void
}

; And this would lose its hint.
define void @f_hinted() inlinehint {
  ; REPEAT 50: store volatile i1 true, ptr @flag
  %c = load volatile i1, ptr @flag
  br i1 %c, label %then, label %done
then:
  br label %done
done:
  ret void
}

define internal void @f_around_hinted() {
  call void @f_hinted()
  ret void
}

; CHECK-LABEL: define {{.*}} @hinted(
define void @hinted() {
  call void @f_around_hinted()
  call void @f_around_hinted()
  ret void
}

; A wrapper that will not be inlined does not wait.
; CHECK-LABEL: define {{.*}} @stays(
define void @stays() noinline {
  call void @f_hinted()
  ret void
}

; CHECK-LABEL: define {{.*}} @calls_it(
define void @calls_it() {
  call void @stays()
  ret void
}
