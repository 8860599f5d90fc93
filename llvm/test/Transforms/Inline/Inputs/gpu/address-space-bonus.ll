@flag = external global i1

@tile = addrspace(3) global [64 x i32] poison

define void @f_15(ptr %p) {
  ; REPEAT 15: store volatile i32 0, ptr %p
  %c = load volatile i1, ptr @flag
  br i1 %c, label %then, label %done
then:
  br label %done
done:
  ret void
}

define void @f_16(ptr %p) {
  ; REPEAT 16: store volatile i32 0, ptr %p
  %c = load volatile i1, ptr @flag
  br i1 %c, label %then, label %done
then:
  br label %done
done:
  ret void
}

define void @f_600(ptr %p) {
  ; REPEAT 600: store volatile i32 0, ptr %p
  %c = load volatile i1, ptr @flag
  br i1 %c, label %then, label %done
then:
  br label %done
done:
  ret void
}

; 16 x 2 x 11.
; CHECK-LABEL: define {{.*}} @under(
; OFF: call {{.*}}@f_16(
define void @under() {
  call void @f_16(ptr addrspacecast (ptr addrspace(3) @tile to ptr)) "function-inline-cost"="351"
  ret void
}

; CHECK-LABEL: define {{.*}} @at(
; CHECK: call {{.*}}@f_16(
define void @at() {
  call void @f_16(ptr addrspacecast (ptr addrspace(3) @tile to ptr)) "function-inline-cost"="352"
  ret void
}

; CHECK-LABEL: define {{.*}} @too_few(
; CHECK: call {{.*}}@f_15(
define void @too_few() {
  call void @f_15(ptr addrspacecast (ptr addrspace(3) @tile to ptr)) "function-inline-cost"="1"
  ret void
}

; 500 x 2 x 11.
; CHECK-LABEL: define {{.*}} @under_most(
; OFF: call {{.*}}@f_600(
define void @under_most() {
  call void @f_600(ptr addrspacecast (ptr addrspace(3) @tile to ptr)) "function-inline-cost"="10999"
  ret void
}

; CHECK-LABEL: define {{.*}} @at_most(
; CHECK: call {{.*}}@f_600(
define void @at_most() {
  call void @f_600(ptr addrspacecast (ptr addrspace(3) @tile to ptr)) "function-inline-cost"="11000"
  ret void
}

; CHECK-LABEL: define {{.*}} @unknown(
; CHECK: call {{.*}}@f_16(
define void @unknown(ptr %p) {
  call void @f_16(ptr %p) "function-inline-cost"="1"
  ret void
}

; This is how HIP passes a global pointer on.
; CHECK-LABEL: define {{.*}} @round_trip(
; OFF: call {{.*}}@f_16(
define void @round_trip(ptr addrspace(1) %p) {
  %bits = ptrtoint ptr addrspace(1) %p to i64
  %generic = inttoptr i64 %bits to ptr
  call void @f_16(ptr %generic) "function-inline-cost"="1"
  ret void
}

; A kernel's pointers are global.
; CHECK-LABEL: define {{.*}} @kernel_argument(
; OFF: call {{.*}}@f_16(
define spir_kernel void @kernel_argument(ptr %p) {
  call void @f_16(ptr %p) "function-inline-cost"="1"
  ret void
}
