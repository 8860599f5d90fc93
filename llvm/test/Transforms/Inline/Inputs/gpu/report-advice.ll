@sink = external global i32

; The kernel calls a specialized copy of this one, which no flag could name.
; BEFORE: call {{.*}} @squares.specialized(
; FLAGS-DAG: -force-attribute=squares:alwaysinline
define void @squares(ptr addrspace(5) %p) "function-inline-cost"="999999" {
  %x = load i32, ptr addrspace(5) %p
  %y = mul i32 %x, %x
  store i32 %y, ptr addrspace(5) %p
  store volatile i32 %y, ptr @sink
  ret void
}

; And a local copy of this one.
; BEFORE: call {{.*}} @plain_inline.__uniq
; FLAGS-DAG: -force-attribute=plain_inline:alwaysinline
define available_externally void @plain_inline() "function-inline-cost"="999999" {
  store volatile i32 1, ptr @sink
  store volatile i32 2, ptr @sink
  ret void
}

; AFTER: void @kernel(
; AFTER-NOT: call
; AFTER: ret void
define amdgpu_kernel void @kernel(i32 %x) {
  %a = alloca i32, addrspace(5)
  store i32 %x, ptr addrspace(5) %a
  call void @squares(ptr addrspace(5) %a)
  call void @squares(ptr addrspace(5) %a)
  call void @plain_inline()
  call void @plain_inline()
  ret void
}
