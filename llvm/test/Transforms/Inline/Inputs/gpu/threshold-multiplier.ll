; BAD: threshold-multiplier option: '{{.*}}' is not a multiplier
; NEGATIVE: growth-budget option: '-1' value invalid

@flag = external global i1

define void @f_branchy() {
  %c = load volatile i1, ptr @flag
  br i1 %c, label %then, label %done
then:
  br label %done
done:
  ret void
}

define void @f_vectors(<4 x i32> %v) {
  %a = add <4 x i32> %v, %v
  %b = mul <4 x i32> %a, %v
  %c = load volatile i1, ptr @flag
  br i1 %c, label %then, label %done
then:
  br label %done
done:
  ret void
}

define void @f_straight() {
  store volatile i1 true, ptr @flag
  ret void
}

; CHECK-LABEL: define {{.*}} @under_half(
define void @under_half() {
  call void @f_branchy() "function-inline-cost"="549"
  ret void
}

; A cost must be below the threshold: 100 x 5.5.
; CHECK-LABEL: define {{.*}} @at_half(
; HALF: call {{.*}}@f_branchy(
define void @at_half() {
  call void @f_branchy() "function-inline-cost"="550"
  ret void
}

; CHECK-LABEL: define {{.*}} @under_default(
; HALF: call {{.*}}@f_branchy(
define void @under_default() {
  call void @f_branchy() "function-inline-cost"="1099"
  ret void
}

; 100 x 11.
; CHECK-LABEL: define {{.*}} @at_default(
; CHECK: call {{.*}}@f_branchy(
define void @at_default() {
  call void @f_branchy() "function-inline-cost"="1100"
  ret void
}

; LLVM's 50% for a single block comes on top.
; CHECK-LABEL: define {{.*}} @under_single_block(
; HALF: call {{.*}}@f_straight(
define void @under_single_block() {
  call void @f_straight() "function-inline-cost"="1649"
  ret void
}

; CHECK-LABEL: define {{.*}} @at_single_block(
; CHECK: call {{.*}}@f_straight(
define void @at_single_block() {
  call void @f_straight() "function-inline-cost"="1650"
  ret void
}

; Vectors earn nothing.
; CHECK-LABEL: define {{.*}} @vectors(
; CHECK: call {{.*}}@f_vectors(
define void @vectors(<4 x i32> %v) {
  call void @f_vectors(<4 x i32> %v) "function-inline-cost"="1100"
  ret void
}
