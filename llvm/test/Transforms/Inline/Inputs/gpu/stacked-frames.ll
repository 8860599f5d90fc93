declare void @escape(ptr addrspace(5))

define void @stays() noinline {
  %a = alloca [1000 x i8], addrspace(5)
  call void @escape(ptr addrspace(5) %a)
  ret void
}

define void @f_256() {
  %a = alloca [256 x i8], addrspace(5)
  call void @escape(ptr addrspace(5) %a)
  ret void
}

define void @f_257() {
  %a = alloca [257 x i8], addrspace(5)
  call void @escape(ptr addrspace(5) %a)
  ret void
}

define void @f_below() {
  %a = alloca [257 x i8], addrspace(5)
  call void @escape(ptr addrspace(5) %a)
  call void @stays()
  ret void
}

; CHECK-LABEL: define {{.*}} @at_limit(
define void @at_limit() {
  call void @stays()
  call void @f_256()
  ret void
}

; REMARK: 'f_257' not inlined into 'over_limit' {{.*}}; StackedFrame added 5000 to the cost
; CHECK-LABEL: define {{.*}} @over_limit(
; LIMIT: call {{.*}}@f_257(
define void @over_limit() {
  call void @stays()
  call void @f_257()
  ret void
}

; CHECK-LABEL: define {{.*}} @alone(
define void @alone() {
  call void @f_257()
  call void @f_257()
  ret void
}

; CHECK-LABEL: define {{.*}} @stacked_already(
define void @stacked_already() {
  call void @stays()
  call void @f_below()
  ret void
}

; The caller's own frame can take it in.
; CHECK-LABEL: define {{.*}} @shares_slots(
define void @shares_slots() {
  %a = alloca [300 x i8], addrspace(5)
  call void @stays()
  call void @f_257()
  call void @escape(ptr addrspace(5) %a)
  ret void
}

@table = global ptr @f_pointed_to

define void @f_pointed_to() {
  %a = alloca [257 x i8], addrspace(5)
  call void @escape(ptr addrspace(5) %a)
  ret void
}

; The indirect call may reach the same frame again.
; CHECK-LABEL: define {{.*}} @guessed(
; LIMIT: call {{.*}}@f_pointed_to(
define void @guessed(ptr %other) {
  call void @f_pointed_to()
  call void %other()
  ret void
}

; CHECK-LABEL: define {{.*}} @only_direct(
define void @only_direct() {
  call void @f_pointed_to()
  ret void
}

; CHECK-LABEL: define {{.*}} @out_of_reach(
define void @out_of_reach(ptr %other) {
  call void @f_257()
  call void %other()
  ret void
}
