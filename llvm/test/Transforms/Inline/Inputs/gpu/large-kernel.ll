@flag = external global i1

; 101 instructions each, and then 100.
define void @f_sizable() {
  ; REPEAT 97: %free{i} = bitcast ptr @flag to ptr
  %c = load volatile i1, ptr @flag
  br i1 %c, label %then, label %done
then:
  br label %done
done:
  ret void
}

define void @f_once() {
  ; REPEAT 97: %free{i} = bitcast ptr @flag to ptr
  %c = load volatile i1, ptr @flag
  br i1 %c, label %then, label %done
then:
  br label %done
done:
  ret void
}

define void @f_small() {
  ; REPEAT 96: %free{i} = bitcast ptr @flag to ptr
  %c = load volatile i1, ptr @flag
  br i1 %c, label %then, label %done
then:
  br label %done
done:
  ret void
}

; REMARK: 'f_sizable' not inlined into 'helper' {{.*}} threshold 495 = (Base 225 + LargeKernel -180) x 11
; CHECK-LABEL: define {{.*}} @helper(
; LARGE: call void @f_sizable() [[DEAR:#[0-9]+]]
define void @helper() noinline {
  call void @f_sizable() "function-inline-cost"="494"
  call void @f_sizable() "function-inline-cost"="495"
  call void @f_once() "function-inline-cost"="495"
  call void @f_small() "function-inline-cost"="495"
  call void @f_small() "function-inline-cost"="495"
  ret void
}

; With each callee counted once, 3001 instructions...
; CHECK-LABEL: define {{.*}} @large(
define spir_kernel void @large() {
  ; REPEAT 2691: store volatile i1 true, ptr @flag
  call void @helper()
  ret void
}

; ...and 3000.
; CHECK-LABEL: define {{.*}} @at_limit(
define spir_kernel void @at_limit() {
  ; REPEAT 2896: store volatile i1 true, ptr @flag
  call void @f_sizable() "function-inline-cost"="495"
  call void @f_sizable() "function-inline-cost"="495"
  ret void
}

define void @recursive() {
  call void @recursive()
  ret void
}

define void @above_recursive() noinline {
  call void @recursive()
  ret void
}

; Recursion makes every call save registers, so calls are no remedy here.
; CHECK-LABEL: define {{.*}} @large_with_recursion(
define spir_kernel void @large_with_recursion() {
  ; REPEAT 3000: store volatile i1 true, ptr @flag
  call void @above_recursive()
  call void @f_sizable() "function-inline-cost"="495"
  call void @f_sizable() "function-inline-cost"="495"
  ret void
}

; LARGE: attributes [[DEAR]] = { "function-inline-cost"="495" }
