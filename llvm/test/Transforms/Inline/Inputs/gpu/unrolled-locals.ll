; 256 trips, and 257.
define void @f_fill(ptr addrspace(5) %p) {
  br label %loop
loop:
  %i = phi i32 [ 0, %0 ], [ %next, %loop ]
  %at = getelementptr i8, ptr addrspace(5) %p, i32 %i
  store i8 0, ptr addrspace(5) %at
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 256
  br i1 %more, label %loop, label %done
done:
  ret void
}

define void @f_long(ptr addrspace(5) %p) {
  br label %loop
loop:
  %i = phi i32 [ 0, %0 ], [ %next, %loop ]
  %at = getelementptr i8, ptr addrspace(5) %p, i32 %i
  store i8 0, ptr addrspace(5) %at
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 257
  br i1 %more, label %loop, label %done
done:
  ret void
}

; CHECK-LABEL: define void @fits(
define void @fits() {
  %a = alloca [512 x i8], addrspace(5)
  call void @f_fill(ptr addrspace(5) %a) "function-inline-cost"="10000"
  ret void
}

; CHECK-LABEL: define void @long(
; CHECK: call void @f_long(
define void @long() {
  %a = alloca [512 x i8], addrspace(5)
  call void @f_long(ptr addrspace(5) %a) "function-inline-cost"="10000"
  ret void
}

; CHECK-LABEL: define void @over_512(
; NVPTX: call void @f_fill(
define void @over_512() {
  %a = alloca [513 x i8], addrspace(5)
  call void @f_fill(ptr addrspace(5) %a) "function-inline-cost"="10000"
  ret void
}

; CHECK-LABEL: define void @over_960(
; CHECK: call void @f_fill(
define void @over_960() {
  %a = alloca [961 x i8], addrspace(5)
  call void @f_fill(ptr addrspace(5) %a) "function-inline-cost"="10000"
  ret void
}
