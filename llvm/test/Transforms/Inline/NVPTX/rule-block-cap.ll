; The block cap: a call stays if inlining it would leave its caller with more
; blocks than the knob allows. NVPTX has no cap unless the knob sets one.

; RUN: opt -passes=inline -S %s | FileCheck %s --check-prefixes=CHECK,NONE
; RUN: opt -passes=inline -S %s -nvptx-inline-max-bb=5000 \
; RUN:   | FileCheck %s --check-prefixes=CHECK,CAP
; RUN: opt -passes=inline -S %s -nvptx-inline-max-bb=4999 \
; RUN:   | FileCheck %s --check-prefixes=CHECK,LOWER

target triple = "nvptx64-nvidia-cuda"

; Each @add_N is inlined first, and adds N blocks to its caller. That is one
; less than it has, since its entry joins the block of the call.
define internal void @add_7(i32 %x) alwaysinline {
  switch i32 %x, label %done [ i32 0, label %a  i32 1, label %b  i32 2, label %c
                               i32 3, label %d  i32 4, label %e  i32 5, label %f ]
a:
  br label %done
b:
  br label %done
c:
  br label %done
d:
  br label %done
e:
  br label %done
f:
  br label %done
done:
  ret void
}

define internal void @add_49(i32 %x) alwaysinline {
  call void @add_7(i32 %x)
  call void @add_7(i32 %x)
  call void @add_7(i32 %x)
  call void @add_7(i32 %x)
  call void @add_7(i32 %x)
  call void @add_7(i32 %x)
  call void @add_7(i32 %x)
  ret void
}

define internal void @add_245(i32 %x) alwaysinline {
  call void @add_49(i32 %x)
  call void @add_49(i32 %x)
  call void @add_49(i32 %x)
  call void @add_49(i32 %x)
  call void @add_49(i32 %x)
  ret void
}

define internal void @add_1225(i32 %x) alwaysinline {
  call void @add_245(i32 %x)
  call void @add_245(i32 %x)
  call void @add_245(i32 %x)
  call void @add_245(i32 %x)
  call void @add_245(i32 %x)
  ret void
}

define internal void @add_4949(i32 %x) alwaysinline {
  call void @add_1225(i32 %x)
  call void @add_1225(i32 %x)
  call void @add_1225(i32 %x)
  call void @add_1225(i32 %x)
  call void @add_49(i32 %x)
  ret void
}

define void @blocks_50(i32 %x) {
  call void @add_49(i32 %x)
  ret void
}

define void @blocks_51(i32 %x) {
  call void @add_49(i32 %x)
  br label %next
next:
  ret void
}

define void @hinted_51(i32 %x) inlinehint {
  call void @add_49(i32 %x)
  br label %next
next:
  ret void
}

; 4950 + 51 - 1 = 5000 blocks just fit under a cap of 5000.
; CHECK-LABEL: @at_cap(
; CAP-NOT: call {{.*}}@blocks_51(
; NONE-NOT: call {{.*}}@blocks_51(
; LOWER: call {{.*}}@blocks_51(
define ptx_kernel void @at_cap(i32 %x) {
  call void @add_4949(i32 %x)
  call void @blocks_51(i32 %x)
  ret void
}

; 4951 + 51 - 1 = 5001 blocks do not.
; CHECK-LABEL: @past_cap(
; NONE-NOT: call {{.*}}@blocks_51(
; CAP: call {{.*}}@blocks_51(
; LOWER: call {{.*}}@blocks_51(
define ptx_kernel void @past_cap(i32 %x) {
  call void @add_4949(i32 %x)
  br label %next
next:
  call void @blocks_51(i32 %x)
  ret void
}

; An `inline` function is exempt.
; CHECK-LABEL: @hinted(
; CHECK-NOT: call {{.*}}@hinted_51(
define ptx_kernel void @hinted(i32 %x) {
  call void @add_4949(i32 %x)
  br label %next
next:
  call void @hinted_51(i32 %x)
  ret void
}

; So is a callee with at most a hundredth of the cap, though this one leaves
; 4952 + 50 - 1 = 5001 blocks. 50 is over a hundredth of 4999.
; CHECK-LABEL: @small_callee(
; CAP-NOT: call {{.*}}@blocks_50(
; NONE-NOT: call {{.*}}@blocks_50(
; LOWER: call {{.*}}@blocks_50(
define ptx_kernel void @small_callee(i32 %x) {
  call void @add_4949(i32 %x)
  br label %next
next:
  br label %last
last:
  call void @blocks_50(i32 %x)
  ret void
}
