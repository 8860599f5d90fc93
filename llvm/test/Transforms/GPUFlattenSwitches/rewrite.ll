; The shapes of switch that become selects.

; REQUIRES: amdgpu-registered-target, nvptx-registered-target
; RUN: opt -S -mtriple=amdgcn -passes=gpu-flatten-switches %s | FileCheck %s --implicit-check-not='switch i'
; RUN: opt -S -mtriple=nvptx64 -passes=gpu-flatten-switches %s | FileCheck %s --implicit-check-not='switch i'

; With no default, one case needs no comparison. A call no longer promises a
; defined result, as it now runs for the other cases too.
; CHECK-LABEL: @no_default(
; CHECK-NEXT: entry:
; CHECK-NEXT: %one = call i32 @llvm.fshl.i32(i32 %a, i32 %b, i32 8)
; CHECK-NEXT: %two = shl nuw i32 %a, 16
; CHECK-NEXT: [[IS1:%.*]] = icmp eq i32 %n, 1
; CHECK-NEXT: [[R1:%.*]] = select i1 [[IS1]], i32 %one, i32 %a
; CHECK-NEXT: [[IS2:%.*]] = icmp eq i32 %n, 2
; CHECK-NEXT: [[R2:%.*]] = select i1 [[IS2]], i32 %two, i32 [[R1]]
; CHECK-NEXT: ret i32 [[R2]]
define i32 @no_default(i32 %n, i32 %a, i32 %b) {
entry:
  switch i32 %n, label %never [ i32 0, label %join
                                i32 1, label %first
                                i32 2, label %second ]
first:
  %one = call noundef i32 @llvm.fshl.i32(i32 %a, i32 %b, i32 8)
  br label %join
second:
  %two = shl nuw i32 %a, 16
  br label %join
never:
  unreachable
join:
  %r = phi i32 [ %a, %entry ], [ %one, %first ], [ %two, %second ]
  ret i32 %r
}

; Two cases share an arm. Each result selects only where it is not the default's.
; CHECK-LABEL: @two_results(
; CHECK-DAG: [[IS3:%.*]] = icmp eq i8 %n, 3
; CHECK-DAG: [[IS5:%.*]] = icmp eq i8 %n, 5
; CHECK-DAG: [[IS9:%.*]] = icmp eq i8 %n, 9
; CHECK-DAG: [[X3:%.*]] = select i1 [[IS3]], float %twice, float %negated
; CHECK-DAG: [[X5:%.*]] = select i1 [[IS5]], float %twice, float [[X3]]
; CHECK-DAG: [[X9:%.*]] = select i1 [[IS9]], float %x, float [[X5]]
; CHECK-DAG: [[P:%.*]] = select i1 [[IS9]], ptr %q, ptr %p
; CHECK: store float [[X9]], ptr [[P]]
define void @two_results(i8 %n, float %x, ptr %p, ptr %q) {
entry:
  switch i8 %n, label %other [ i8 3, label %shared
                               i8 5, label %shared
                               i8 9, label %join ]
shared:
  %twice = fadd float %x, %x
  br label %join
other:
  %negated = fneg float %x
  br label %join
join:
  %value = phi float [ %x, %entry ], [ %twice, %shared ], [ %negated, %other ]
  %place = phi ptr [ %q, %entry ], [ %p, %shared ], [ %p, %other ]
  store float %value, ptr %place
  ret void
}

; The cases meet at a loop's header, which has another way in.
; CHECK-LABEL: @in_loop(
; CHECK: %x = phi i32 [ 0, %entry ], [ [[NEXT:%.*]], %body ]
; CHECK: [[FIRST:%.*]] = select i1 %{{.*}}, i32 %least, i32 %x
; CHECK: [[NEXT]] = select i1 %{{.*}}, i32 7, i32 [[FIRST]]
define i32 @in_loop(ptr %input) {
entry:
  br label %header
header:
  %x = phi i32 [ 0, %entry ], [ %x, %body ], [ %least, %clamp ], [ 7, %reset ]
  %n = load volatile i32, ptr %input
  %done = icmp slt i32 %n, 0
  br i1 %done, label %exit, label %body
body:
  switch i32 %n, label %header [ i32 1, label %clamp
                                 i32 2, label %reset ]
clamp:
  %least = call i32 @llvm.umin.i32(i32 %x, i32 3)
  br label %header
reset:
  br label %header
exit:
  ret i32 %x
}

; Both sides of a branch make the same selects, which then run once before it.
; CHECK-LABEL: @on_both_sides(
; CHECK-COUNT-2: select i1
; CHECK-NOT: select i1
; CHECK: br i1 %side
; CHECK-NOT: select i1
define void @on_both_sides(i1 %side, i32 %n, i32 %a, i32 %b, i32 %c) {
  br i1 %side, label %left, label %right
left:
  switch i32 %n, label %left.join [ i32 1, label %left.b
                                    i32 2, label %left.c ]
left.b:
  br label %left.join
left.c:
  br label %left.join
left.join:
  %l = phi i32 [ %a, %left ], [ %b, %left.b ], [ %c, %left.c ]
  call void @use_left(i32 %l)
  ret void
right:
  switch i32 %n, label %right.join [ i32 1, label %right.b
                                     i32 2, label %right.c ]
right.b:
  br label %right.join
right.c:
  br label %right.join
right.join:
  %r = phi i32 [ %a, %right ], [ %b, %right.b ], [ %c, %right.c ]
  call void @use_right(i32 %r)
  ret void
}

declare void @use_left(i32)
declare void @use_right(i32)
