@flag = external global i1

declare void @escape(ptr addrspace(5))

; 1000 instructions.
define void @f_large(ptr addrspace(5) %p) {
  ; REPEAT 50: store i8 0, ptr addrspace(5) %p
  ; REPEAT 949: store volatile i1 true, ptr @flag
  ret void
}

define void @f_large_pins(ptr addrspace(5) %p) {
  call void @escape(ptr addrspace(5) %p)
  ; REPEAT 50: store i8 0, ptr addrspace(5) %p
  ; REPEAT 948: store volatile i1 true, ptr @flag
  ret void
}

; CHECK-LABEL: define {{.*}} @base_price(
define void @base_price() {
  %a = alloca i8, addrspace(5)
  ; REPEAT 8: call void @f_large(ptr addrspace(5) %a) "function-inline-cost"="1"
  ret void
}

; CHECK-LABEL: define {{.*}} @over_base_price(
; CHECK-COUNT-9: call {{.*}}@f_large(
define void @over_base_price() {
  %a = alloca i8, addrspace(5)
  ; REPEAT 9: call void @f_large(ptr addrspace(5) %a) "function-inline-cost"="1"
  ret void
}

; 8000 + 100 x 10.
; CHECK-LABEL: define {{.*}} @price_of_bytes(
; NINE-COUNT-9: call {{.*}}@f_large(
define void @price_of_bytes() {
  %a = alloca [100 x i8], addrspace(5)
  ; REPEAT 9: call void @f_large(ptr addrspace(5) %a) "function-inline-cost"="1"
  ret void
}

define void @f_sparse(ptr addrspace(5) %p) {
  ; REPEAT 44: store i8 0, ptr addrspace(5) %p
  ; REPEAT 955: store volatile i1 true, ptr @flag
  ret void
}

; Each byte needs four accesses to count, and 9 x 44 are too few for 100.
; CHECK-LABEL: define {{.*}} @seldom_touched(
; TEN-COUNT-9: call {{.*}}@f_sparse(
define void @seldom_touched() {
  %a = alloca [100 x i8], addrspace(5)
  ; REPEAT 9: call void @f_sparse(ptr addrspace(5) %a) "function-inline-cost"="1"
  ret void
}

; A small local that may not be freed is worth the base price alone.
; CHECK-LABEL: define {{.*}} @not_freed(
define void @not_freed() {
  %a = alloca [100 x i8], addrspace(5)
  ; REPEAT 8: call void @f_large_pins(ptr addrspace(5) %a) "function-inline-cost"="1"
  ret void
}

; CHECK-LABEL: define {{.*}} @not_freed_over(
; CHECK-COUNT-9: call {{.*}}@f_large_pins(
define void @not_freed_over() {
  %a = alloca [100 x i8], addrspace(5)
  ; REPEAT 9: call void @f_large_pins(ptr addrspace(5) %a) "function-inline-cost"="1"
  ret void
}
