; How many registers a move frees, and how many it must.

; REQUIRES: nvptx-registered-target
; RUN: opt -S -mtriple=nvptx64 -passes=gpu-shorten-live-ranges %s | FileCheck %s

; The inputs must take 8 registers more than the results.
; CHECK-LABEL: @frees_eight(
; CHECK: %sum = call
; CHECK: last:
define i32 @frees_eight(ptr %p) {
  %v = load <9 x i32>, ptr %p
  br label %last
last:
  %sum = call i32 @llvm.vector.reduce.add(<9 x i32> %v)
  ret i32 %sum
}

; CHECK-LABEL: @frees_seven(
; CHECK: last:
; CHECK: %sum = call
define i32 @frees_seven(ptr %p) {
  %v = load <8 x i32>, ptr %p
  br label %last
last:
  %sum = call i32 @llvm.vector.reduce.add(<8 x i32> %v)
  ret i32 %sum
}

; A condition has a register of another kind, and %sum is not held.
; CHECK-LABEL: @condition(
; CHECK: %is_zero = icmp
; CHECK: last:
define i1 @condition(ptr %p) {
  %v = load <8 x i32>, ptr %p
  br label %last
last:
  %sum = call i32 @llvm.vector.reduce.add(<8 x i32> %v)
  %is_zero = icmp eq i32 %sum, 0
  ret i1 %is_zero
}

; An input counts once, however often it is used.
; CHECK-LABEL: @used_twice(
; CHECK: last:
; CHECK: %square = mul
define i32 @used_twice(ptr %p) {
  %v = load <8 x i32>, ptr %p
  br label %last
last:
  %square = mul <8 x i32> %v, %v
  %sum = call i32 @llvm.vector.reduce.add(<8 x i32> %square)
  ret i32 %sum
}

; An input that is needed later stays live anyway.
; CHECK-LABEL: @used_later(
; CHECK: last:
; CHECK: %sum = call
define i32 @used_later(ptr %p) {
  %v = load <9 x i32>, ptr %p
  br label %last
last:
  %sum = call i32 @llvm.vector.reduce.add(<9 x i32> %v)
  store volatile <9 x i32> %v, ptr %p
  ret i32 %sum
}

; An earlier use does not hold it.
; CHECK-LABEL: @used_earlier(
; CHECK: %sum = call
; CHECK: last:
define i32 @used_earlier(ptr %p) {
  %v = load <9 x i32>, ptr %p
  store volatile <9 x i32> %v, ptr %p
  br label %last
last:
  %sum = call i32 @llvm.vector.reduce.add(<9 x i32> %v)
  ret i32 %sum
}

; Only the results of instructions count as freed, and not parameters.
; CHECK-LABEL: @parameter(
; CHECK: last:
; CHECK: %sum = call
define ptx_kernel void @parameter(ptr %p, <9 x i32> %v) {
  br label %last
last:
  %sum = call i32 @llvm.vector.reduce.add(<9 x i32> %v)
  store i32 %sum, ptr %p
  ret void
}

; The groups of a block add up: these free 4 each.
; CHECK-LABEL: @add_up(
; CHECK: %first = call
; CHECK: middle:
; CHECK: %second = call
; CHECK: last:
define void @add_up(ptr %p) {
  %early = load volatile <5 x i32>, ptr %p
  br label %middle
middle:
  %late = load volatile <5 x i32>, ptr %p
  br label %last
last:
  %first = call i32 @llvm.vector.reduce.add(<5 x i32> %early)
  %second = call i32 @llvm.vector.reduce.add(<5 x i32> %late)
  store volatile i32 %first, ptr %p
  store volatile i32 %second, ptr %p
  ret void
}

; A group that frees nothing joins the next, as %joins does, or else stays.
; CHECK-LABEL: @frees_nothing(
; CHECK: %v = load
; CHECK-NEXT: %joins = add
; CHECK-NEXT: %sum = call
; CHECK: last:
; CHECK-NEXT: %stays = add
define void @frees_nothing(ptr %p) {
  %early = load volatile i32, ptr %p
  br label %second
second:
  %v = load volatile <9 x i32>, ptr %p
  br label %third
third:
  %late = load volatile i32, ptr %p
  br label %last
last:
  %joins = add i32 %early, 1
  %sum = call i32 @llvm.vector.reduce.add(<9 x i32> %v)
  %stays = add i32 %late, 1
  store volatile i32 %joins, ptr %p
  store volatile i32 %sum, ptr %p
  store volatile i32 %stays, ptr %p
  ret void
}
