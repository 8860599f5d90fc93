@flag = external global i1

define void @leaf() noinline {
  ret void
}

; 1000 instructions each.
define void @f_middle() {
  call void @leaf()
  ; REPEAT 995: store volatile i1 true, ptr @flag
  %c = load volatile i1, ptr @flag
  br i1 %c, label %then, label %done
then:
  br label %done
done:
  ret void
}

define void @f_twelve() {
  call void @leaf()
  ; REPEAT 995: store volatile i1 true, ptr @flag
  %c = load volatile i1, ptr @flag
  br i1 %c, label %then, label %done
then:
  br label %done
done:
  ret void
}

define void @f_thirteen() {
  call void @leaf()
  ; REPEAT 995: store volatile i1 true, ptr @flag
  %c = load volatile i1, ptr @flag
  br i1 %c, label %then, label %done
then:
  br label %done
done:
  ret void
}

define void @f_leaf() {
  ; REPEAT 996: store volatile i1 true, ptr @flag
  %c = load volatile i1, ptr @flag
  br i1 %c, label %then, label %done
then:
  br label %done
done:
  ret void
}

; CHECK-LABEL: define {{.*}} @under(
; OFF: call {{.*}}@f_middle(
define spir_kernel void @under() {
  call void @f_middle() "function-inline-cost"="43999"
  ret void
}

; CHECK-LABEL: define {{.*}} @at(
; CHECK: call {{.*}}@f_middle(
define spir_kernel void @at() {
  call void @f_middle() "function-inline-cost"="44000"
  ret void
}

; CHECK-LABEL: define {{.*}} @leaf_callee(
; CHECK: call {{.*}}@f_leaf(
define spir_kernel void @leaf_callee() {
  call void @f_leaf() "function-inline-cost"="1"
  ret void
}

; A function would keep a frame of its own.
; CHECK-LABEL: define {{.*}} @no_kernel(
; CHECK: call {{.*}}@f_middle(
define void @no_kernel() {
  call void @f_middle() "function-inline-cost"="1"
  ret void
}

; CHECK-LABEL: define {{.*}} @at_price(
; OFF-COUNT-12: call {{.*}}@f_twelve(
define spir_kernel void @at_price() {
  ; REPEAT 12: call void @f_twelve() "function-inline-cost"="1"
  ret void
}

; CHECK-LABEL: define {{.*}} @over_price(
; CHECK-COUNT-13: call {{.*}}@f_thirteen(
define spir_kernel void @over_price() {
  ; REPEAT 13: call void @f_thirteen() "function-inline-cost"="1"
  ret void
}

; Beside a frame of over 512 bytes, what the calls add to it is negligible.
define void @f_small_frame() {
  %frame = alloca [512 x i8], addrspace(5)
  call void @leaf()
  ; REPEAT 100: store volatile i8 0, ptr addrspace(5) %frame
  ret void
}

; CHECK-LABEL: define {{.*}} @small_frame(
; OFF: call {{.*}}@f_small_frame(
define spir_kernel void @small_frame() {
  call void @f_small_frame() "function-inline-cost"="1"
  ret void
}

define void @f_large_frame() {
  %frame = alloca [513 x i8], addrspace(5)
  call void @leaf()
  ; REPEAT 100: store volatile i8 0, ptr addrspace(5) %frame
  ret void
}

; CHECK-LABEL: define {{.*}} @large_frame(
; CHECK: call {{.*}}@f_large_frame(
define spir_kernel void @large_frame() {
  call void @f_large_frame() "function-inline-cost"="1"
  ret void
}
