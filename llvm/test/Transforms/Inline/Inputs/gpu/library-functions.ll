@flag = external global i1

; 1000 instructions. A local is worth eight copies, and a third of one is not worth five.
define void @f_shared(ptr addrspace(5) %p) {
  ; REPEAT 50: store i8 0, ptr addrspace(5) %p
  ; REPEAT 945: store volatile i1 true, ptr @flag
  %c = load volatile i1, ptr @flag
  br i1 %c, label %then, label %done
then:
  br label %done
done:
  ret void
}

define void @f_own(ptr addrspace(5) %p) {
  ; REPEAT 50: store i8 0, ptr addrspace(5) %p
  ; REPEAT 945: store volatile i1 true, ptr @flag
  %c = load volatile i1, ptr @flag
  br i1 %c, label %then, label %done
then:
  br label %done
done:
  ret void
}

; CHECK-LABEL: define {{.*}} @first(
; LINKED-COUNT-5: call {{.*}}@f_shared(
define void @first() {
  %a = alloca i8, addrspace(5)
  ; REPEAT 5: call void @f_shared(ptr addrspace(5) %a) "function-inline-cost"="4000"
  ret void
}

; CHECK-LABEL: define {{.*}} @second(
; LINKED-COUNT-5: call {{.*}}@f_shared(
define void @second() {
  %a = alloca i8, addrspace(5)
  ; REPEAT 5: call void @f_shared(ptr addrspace(5) %a) "function-inline-cost"="4000"
  ret void
}

; A kernel is sure to use it.
; CHECK-LABEL: define {{.*}} @kernel(
define amdgpu_kernel void @kernel() {
  %a = alloca i8, addrspace(5)
  ; REPEAT 5: call void @f_shared(ptr addrspace(5) %a) "function-inline-cost"="4000"
  ret void
}

; It shares its callee with no other.
; CHECK-LABEL: define {{.*}} @only(
define void @only() {
  %a = alloca i8, addrspace(5)
  ; REPEAT 5: call void @f_own(ptr addrspace(5) %a) "function-inline-cost"="4000"
  ret void
}

; FLAG !llvm.module.flags = !{!0}
!0 = !{i32 7, !"gpu-relocatable", i32 1}
