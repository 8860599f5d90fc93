; What holds only in one case must not reach the same work after the switch.

; REQUIRES: nvptx-registered-target
; RUN: opt -S -mtriple=nvptx64 -passes=gpu-flatten-switches %s | FileCheck %s \
; RUN:   --implicit-check-not='switch i' --implicit-check-not=nnan \
; RUN:   --implicit-check-not=samesign --implicit-check-not='!range'

; With a NaN and any other case, the result is %u.
; CHECK-LABEL: @compared_in_the_case(
; CHECK: %less = fcmp ult float %a, %b
define i32 @compared_in_the_case(i32 %n, float %a, float %b, i32 %u, i32 %v, ptr %p) {
entry:
  switch i32 %n, label %join [ i32 1, label %arm ]
arm:
  %less = fcmp nnan ult float %a, %b
  %chosen = select i1 %less, i32 %u, i32 %v
  br label %join
join:
  %r = phi i32 [ 0, %entry ], [ %chosen, %arm ]
  store i32 %r, ptr %p
  %more = fcmp oge float %a, %b
  %twin = select i1 %more, i32 %v, i32 %u
  ret i32 %twin
}

; The comparison may be poison where nothing uses it.
; CHECK-LABEL: @compared_before(
; CHECK: %less = icmp ult i32 %a, %b
define i32 @compared_before(i32 %n, i32 %a, i32 %b, i32 %u, i32 %v, ptr %p) {
entry:
  %less = icmp samesign ult i32 %a, %b
  %not = xor i1 %less, true
  switch i32 %n, label %join [ i32 1, label %arm ]
arm:
  %chosen = select i1 %not, i32 %v, i32 %u
  br label %join
join:
  %r = phi i32 [ 0, %entry ], [ %chosen, %arm ]
  store i32 %r, ptr %p
  %more = icmp uge i32 %a, %b
  %twin = select i1 %more, i32 %v, i32 %u
  ret i32 %twin
}

; CHECK-LABEL: @bounded_in_the_case(
; CHECK: %least = call i32 @llvm.umin.i32(i32 %a, i32 %b){{$}}
; CHECK: ret i32 %least
define i32 @bounded_in_the_case(i32 %n, i32 %a, i32 %b, ptr %p) {
entry:
  switch i32 %n, label %join [ i32 1, label %arm ]
arm:
  %least = call i32 @llvm.umin.i32(i32 %a, i32 %b), !range !{i32 0, i32 4}
  br label %join
join:
  %r = phi i32 [ 0, %entry ], [ %least, %arm ]
  store i32 %r, ptr %p
  %twin = call i32 @llvm.umin.i32(i32 %a, i32 %b)
  ret i32 %twin
}
