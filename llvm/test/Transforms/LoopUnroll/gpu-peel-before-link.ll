; In code for linking, a loop that calls another file is not peeled: the link
; would inline the callee twice. In each loop here, peeling would fold %first.

; REQUIRES: amdgpu-registered-target, nvptx-registered-target
; DEFINE: %{opt} = opt -passes='loop(loop-unroll-full),loop-unroll' -S
; RUN: %{opt} -mtriple=nvptx64-nvidia-cuda %s | FileCheck %s --check-prefixes=CHECK,LINKED
; RUN: %{opt} -mtriple=amdgcn-amd-amdhsa %s | FileCheck %s --check-prefixes=CHECK,LINKED
; RUN: sed s/gpu-relocatable/other/ %s | %{opt} -mtriple=nvptx64-nvidia-cuda \
; RUN:   | FileCheck %s --check-prefixes=CHECK,WHOLE

declare i1 @elsewhere(i1)

; CHECK-LABEL: @unknown_size(
; WHOLE: %more.peel =
; LINKED-NOT: .peel
; CHECK: ret void
define void @unknown_size() {
entry:
  br label %loop
loop:
  %first = phi i1 [ true, %entry ], [ false, %loop ]
  %more = call i1 @elsewhere(i1 %first)
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

define i1 @here(i1 %first) {
  ret i1 %first
}

; The inliner has had its turn at this callee, and an intrinsic has no body.
; CHECK-LABEL: @known_size(
; CHECK: %more.peel =
define void @known_size() {
entry:
  br label %loop
loop:
  %first = phi i1 [ true, %entry ], [ false, %loop ]
  call void @llvm.sideeffect()
  %more = call i1 @here(i1 %first)
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; CHECK-LABEL: @long_count(
; WHOLE: %more.peel =
; LINKED-NOT: .peel
; CHECK: ret void
define void @long_count() {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %first = phi i1 [ true, %entry ], [ false, %loop ]
  call i1 @elsewhere(i1 %first)
  %next = add nuw i32 %i, 1
  %more = icmp ult i32 %next, 100003
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; Full unrolling may free a local, and is left as it is.
; CHECK-LABEL: @short_count(
; CHECK-COUNT-3: call i1 @elsewhere(
; CHECK-NEXT: ret void
define void @short_count() {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %first = phi i1 [ true, %entry ], [ false, %loop ]
  call i1 @elsewhere(i1 %first)
  %next = add nuw i32 %i, 1
  %more = icmp ult i32 %next, 3
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; CHECK-LABEL: @pragma(
; CHECK-COUNT-2: call i1 @elsewhere(
; CHECK: ret void
define void @pragma() {
entry:
  br label %loop
loop:
  %more = call i1 @elsewhere(i1 true)
  br i1 %more, label %loop, label %exit, !llvm.loop !1
exit:
  ret void
}

!llvm.module.flags = !{!0}
!0 = !{i32 7, !"gpu-relocatable", i32 1}
!1 = distinct !{!1, !2}
!2 = !{!"llvm.loop.unroll.count", i32 2}
