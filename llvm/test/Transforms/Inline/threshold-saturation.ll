; Neither a threshold with its bonuses nor a multiplied cost wraps around.

; RUN: opt -passes=inline -inline-threshold=2000000000 -S %s | FileCheck %s
; RUN: opt -passes=inline -inline-threshold=-100 -S %s | FileCheck %s --check-prefix=NEGATIVE

@flag = external global i1

define void @branchy() {
  %c = load volatile i1, ptr @flag
  br i1 %c, label %then, label %done
then:
  br label %done
done:
  ret void
}

define void @straight() {
  store volatile i1 true, ptr @flag
  ret void
}

; CHECK-LABEL: define void @caller(
; CHECK-NOT: call void @straight
; CHECK: call void @branchy
; NEGATIVE: call void @straight
define void @caller() {
  call void @straight() "function-inline-cost"="1000000"
  call void @branchy() "function-inline-cost"="65536" "function-inline-cost-multiplier"="65536"
  ret void
}
