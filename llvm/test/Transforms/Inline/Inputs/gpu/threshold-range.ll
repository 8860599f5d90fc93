@flag = external global i1

define void @f_branchy(ptr addrspace(5) %p) {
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

define internal void @f_sole() {
  %c = load volatile i1, ptr @flag
  br i1 %c, label %then, label %done
then:
  br label %done
done:
  ret void
}

; CHECK-LABEL: define {{.*}} @plain(
define void @plain() {
  %a = alloca i32, addrspace(5)
  call void @f_branchy(ptr addrspace(5) %a) "function-inline-cost"="1000000"
  call void @f_straight() "function-inline-cost"="1000000"
  call void @f_sole()
  ret void
}

; CHECK-LABEL: define {{.*}} @hot(
define void @hot() {
  br label %loop
loop:
  call void @f_straight() "function-inline-cost"="1000000"
  %more = load volatile i1, ptr @flag
  br i1 %more, label %loop, label %done
done:
  ret void
}
