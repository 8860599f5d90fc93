@flag = external global i1

; 1000 instructions. A local is worth eight copies.
define void @f_large(ptr addrspace(5) %p) {
  ; REPEAT 50: store i8 0, ptr addrspace(5) %p
  ; REPEAT 949: store volatile i1 true, ptr @flag
  ret void
}

; CHECK-LABEL: define {{.*}} @half(
define void @half() {
  %a = alloca i8, addrspace(5)
  ; REPEAT 4: call void @f_large(ptr addrspace(5) %a) "function-inline-cost"="1"
  ret void
}

; CHECK-LABEL: define {{.*}} @over_half(
; CHECK-COUNT-5: call {{.*}}@f_large(
define void @over_half() {
  %a = alloca i8, addrspace(5)
  ; REPEAT 5: call void @f_large(ptr addrspace(5) %a) "function-inline-cost"="1"
  ret void
}

; CHECK-LABEL: define {{.*}} @called_once(
define void @called_once() {
  %a = alloca i8, addrspace(5)
  ; REPEAT 5: call void @f_large(ptr addrspace(5) %a) "function-inline-cost"="1"
  ret void
}

; CHECK-LABEL: define {{.*}} @never_inlined(
define void @never_inlined() noinline {
  %a = alloca i8, addrspace(5)
  ; REPEAT 5: call void @f_large(ptr addrspace(5) %a) "function-inline-cost"="1"
  ret void
}

; Its one call becomes two, as wrappers always go.
; CHECK-LABEL: define {{.*}} @wrapped(
; CHECK-COUNT-5: call {{.*}}@f_large(
define void @wrapped() {
  %a = alloca i8, addrspace(5)
  ; REPEAT 5: call void @f_large(ptr addrspace(5) %a) "function-inline-cost"="1"
  ret void
}

define internal void @wrapper() {
  call void @wrapped() "function-inline-cost"="9999"
  ret void
}

; CHECK-LABEL: define {{.*}} @callers(
define void @callers() {
  ; REPEAT 2: call void @half() "function-inline-cost"="9999"
  ; REPEAT 2: call void @over_half() "function-inline-cost"="9999"
  call void @called_once() "function-inline-cost"="9999"
  ; REPEAT 2: call void @never_inlined()
  ; REPEAT 2: call void @wrapper()
  ret void
}

define internal void @f_multiplied(ptr addrspace(5) %p) {
  ; REPEAT 50: store i8 0, ptr addrspace(5) %p
  ; REPEAT 949: store volatile i1 true, ptr @flag
  ret void
}

define internal void @forwards(ptr addrspace(5) %p) alwaysinline {
  call void @f_multiplied(ptr addrspace(5) %p) "function-inline-cost"="1"
  call void @f_multiplied(ptr addrspace(5) %p) "function-inline-cost"="1"
  ret void
}

; Two calls at first, but ten now: they copy 9000 instructions, and not 5000.
; CHECK-LABEL: define {{.*}} @multiplies(
; CHECK-COUNT-10: call {{.*}}@f_multiplied(
define void @multiplies() {
  %a = alloca i8, addrspace(5)
  ; REPEAT 5: call void @forwards(ptr addrspace(5) %a)
  ret void
}
