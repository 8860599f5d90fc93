; Clang gives NVPTX its allocas in the generic address space. They earn the bonus,
; 8000 x 11 by default, passed by address or by value.

; RUN: opt -mtriple=nvptx64-nvidia-cuda -passes=inline -inline-threshold=0 -S %s \
; RUN:   | FileCheck %s --implicit-check-not="call {{.*}}@f_"

@flag = external global i1

define void @f_address(ptr %p) {
  %c = load volatile i1, ptr @flag
  br i1 %c, label %then, label %done
then:
  br label %done
done:
  ret void
}

define void @f_value(ptr byval([8 x i32]) %p) {
  %c = load volatile i1, ptr @flag
  br i1 %c, label %then, label %done
then:
  br label %done
done:
  ret void
}

; CHECK-LABEL: define {{.*}} @under(
define void @under() {
  %a = alloca [8 x i32]
  call void @f_address(ptr %a) "function-inline-cost"="87999"
  call void @f_value(ptr byval([8 x i32]) %a) "function-inline-cost"="87999"
  ret void
}

; CHECK-LABEL: define {{.*}} @at(
; CHECK: call {{.*}}@f_address(
define void @at() {
  %a = alloca [8 x i32]
  call void @f_address(ptr %a) "function-inline-cost"="88000"
  ret void
}
