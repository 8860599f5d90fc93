@flag = external global i1

; CHECK-LABEL: define void @f_ping(
; CHECK: call void @f_pong(
define void @f_ping(ptr addrspace(5) %p) {
  %a = alloca i32, addrspace(5)
  call void @f_pong(ptr addrspace(5) %a) "function-inline-cost"="1"
  call void @f_helper(ptr addrspace(5) %a) "function-inline-cost"="1"
  %c = load volatile i1, ptr @flag
  br i1 %c, label %then, label %done
then:
  br label %done
done:
  ret void
}

; CHECK-LABEL: define void @f_pong(
; CHECK: call void @f_ping(
define void @f_pong(ptr addrspace(5) %p) {
  %a = alloca i32, addrspace(5)
  call void @f_ping(ptr addrspace(5) %a) "function-inline-cost"="1"
  call void @f_helper(ptr addrspace(5) %a) "function-inline-cost"="1"
  %c = load volatile i1, ptr @flag
  br i1 %c, label %then, label %done
then:
  br label %done
done:
  ret void
}

; A helper outside the cycle earns its bonus all the same.
define void @f_helper(ptr addrspace(5) %p) {
  %c = load volatile i1, ptr @flag
  br i1 %c, label %then, label %done
then:
  br label %done
done:
  ret void
}

; CHECK-LABEL: define {{.*}} @enters(
; CHECK: call {{.*}}@f_ping(
define void @enters() {
  %a = alloca i32, addrspace(5)
  call void @f_ping(ptr addrspace(5) %a) "function-inline-cost"="1"
  ret void
}
