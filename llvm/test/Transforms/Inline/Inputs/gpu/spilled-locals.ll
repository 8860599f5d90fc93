@word = external global i32

; 1000 instructions each. They need 103 and 104 registers.
define void @f_leaves_room(ptr addrspace(5) %p) {
  ; REPEAT 400: store i8 0, ptr addrspace(5) %p
  ; REPEAT 103: %v{i} = load volatile i32, ptr @word
  ; REPEAT 103: store volatile i32 %v{i}, ptr @word
  ; REPEAT 393: store volatile i32 0, ptr @word
  ret void
}

define void @f_fills(ptr addrspace(5) %p) {
  ; REPEAT 400: store i8 0, ptr addrspace(5) %p
  ; REPEAT 104: %v{i} = load volatile i32, ptr @word
  ; REPEAT 104: store volatile i32 %v{i}, ptr @word
  ; REPEAT 391: store volatile i32 0, ptr @word
  ret void
}

; The local takes 25 of the 128.
; CHECK-LABEL: define {{.*}} @fits(
define spir_kernel void @fits() #0 {
  %a = alloca [100 x i8], addrspace(5)
  ; REPEAT 9: call void @f_leaves_room(ptr addrspace(5) %a) "function-inline-cost"="1"
  ret void
}

; CHECK-LABEL: define {{.*}} @spills(
; CHECK-COUNT-9: call {{.*}}@f_fills(
define spir_kernel void @spills() #0 {
  %a = alloca [100 x i8], addrspace(5)
  ; REPEAT 9: call void @f_fills(ptr addrspace(5) %a) "function-inline-cost"="1"
  ret void
}

attributes #0 = { "nvvm.maxnreg"="128" "amdgpu-flat-work-group-size"="1,1024" }
