@flag = external global i1

define void @f_three() {
  %c = load volatile i1, ptr @flag
  br i1 %c, label %then, label %done
then:
  br label %done
done:
  ret void
}

define void @f_hundred() {
  br label %b0
  ; REPEAT 98: b{i}:|br label %b{j}
b98:
  ret void
}

; CHECK-LABEL: define {{.*}} @small_helper(
; TWO: call {{.*}}@f_three(
define void @small_helper() {
  call void @f_three()
  br label %b0
  ; REPEAT 398: b{i}:|br label %b{j}
b398:
  ret void
}

; CHECK-LABEL: define {{.*}} @at_5000(
; THREE: call {{.*}}@f_hundred(
define void @at_5000() {
  call void @f_hundred()
  br label %b0
  ; REPEAT 4899: b{i}:|br label %b{j}
b4899:
  ret void
}

; CHECK-LABEL: define {{.*}} @at_5001(
; THREE: call {{.*}}@f_hundred(
; DEFAULT: call {{.*}}@f_hundred(
define void @at_5001() {
  call void @f_hundred()
  br label %b0
  ; REPEAT 4900: b{i}:|br label %b{j}
b4900:
  ret void
}
