@flag = external global i1

$takes_tag = comdat any
@table = global [2 x ptr] [ptr @address_taken, ptr @kernel]

; LOCAL: define internal {{.*}} @takes_tag()
; SHARED: define linkonce_odr void @takes_tag(ptr
define linkonce_odr void @takes_tag(ptr %p) noinline comdat {
  store volatile i1 true, ptr @flag
  ret void
}

; CHECK: define linkonce_odr void @no_pointer(
define linkonce_odr void @no_pointer(i32 %x) noinline {
  store volatile i1 true, ptr @flag
  ret void
}

; CHECK: define linkonce_odr void @address_taken(
define linkonce_odr void @address_taken(ptr %p) noinline {
  store volatile i1 true, ptr @flag
  ret void
}

; CHECK: define weak_odr void @exported(
define weak_odr void @exported(ptr %p) noinline {
  store volatile i1 true, ptr @flag
  ret void
}

; CHECK: define linkonce_odr spir_kernel void @kernel(
define linkonce_odr spir_kernel void @kernel(ptr %p) noinline {
  store volatile i1 true, ptr @flag
  ret void
}

; CHECK-LABEL: define void @caller(
; LOCAL-NOT: alloca
; SHARED: alloca
define void @caller() {
  %tag = alloca i8, addrspace(5)
  %tag.generic = addrspacecast ptr addrspace(5) %tag to ptr
  call void @takes_tag(ptr %tag.generic)
  call void @no_pointer(i32 1)
  call void @address_taken(ptr null)
  call void @exported(ptr null)
  ret void
}
