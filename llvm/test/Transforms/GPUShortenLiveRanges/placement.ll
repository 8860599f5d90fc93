; Which instructions move, and where to. A sum of 16 elements frees 15 registers.

; REQUIRES: nvptx-registered-target
; RUN: opt -S -mtriple=nvptx64 -passes=gpu-shorten-live-ranges %s | FileCheck %s

declare i32 @pure(<16 x i32>) speculatable memory(none)
declare i32 @reads(<16 x i32>) speculatable memory(read)
declare i32 @across_lanes(<16 x i32>) speculatable memory(none) convergent
declare i32 @may_trap(<16 x i32>) memory(none) nounwind willreturn

; A chain goes, in its order, to the end of the block that has its input.
; CHECK-LABEL: @over_a_branch(
; CHECK: %v = load
; CHECK-NEXT: %square = mul nsw <16 x i32> %v, %v
; CHECK-NEXT: %sum = call
; CHECK-NEXT: br i1 %c
define i32 @over_a_branch(ptr %p, i1 %c) {
  %v = load <16 x i32>, ptr %p
  br i1 %c, label %then, label %last
then:
  store i32 0, ptr %p
  br label %last
last:
  %square = mul nsw <16 x i32> %v, %v
  %sum = call i32 @pure(<16 x i32> %square)
  ret i32 %sum
}

; Of two inputs the later decides, on whichever side it stands.
; CHECK-LABEL: @two_inputs(
; CHECK: %late = load
; CHECK-NEXT: %left = sub
; CHECK-NEXT: %right = sub
; CHECK-NEXT: %both = mul
; CHECK-NEXT: br label %last
define <16 x i32> @two_inputs(ptr %p) {
  %early = load volatile <16 x i32>, ptr %p
  br label %middle
middle:
  %late = load volatile <16 x i32>, ptr %p
  br label %last
last:
  %left = sub <16 x i32> %late, %early
  %right = sub <16 x i32> %early, %late
  %both = mul <16 x i32> %left, %right
  ret <16 x i32> %both
}

; Each group goes to its own block, whatever the order in which they stood.
; CHECK-LABEL: @two_groups(
; CHECK: %early = load
; CHECK-NEXT: %first = call
; CHECK: %late = load
; CHECK-NEXT: %second = call
; CHECK-NEXT: %sum = add
; CHECK-NEXT: br label %last
define i32 @two_groups(ptr %p) {
  %early = load volatile <16 x i32>, ptr %p
  br label %middle
middle:
  %late = load volatile <16 x i32>, ptr %p
  br label %last
last:
  %second = call i32 @pure(<16 x i32> %late)
  %first = call i32 @pure(<16 x i32> %early)
  %sum = add i32 %first, %second
  ret i32 %sum
}

; The call may now run before something that never returns, so it can no longer
; promise a defined result.
; CHECK-LABEL: @drops_promises(
; CHECK: %sum = call i32 @pure(
; CHECK-NEXT: br label %last
define i32 @drops_promises(ptr %p) {
  %v = load <16 x i32>, ptr %p
  br label %last
last:
  %sum = call noundef i32 @pure(<16 x i32> %v)
  ret i32 %sum
}

; These depend on memory, on the lanes that run together, or on being reached.
; CHECK-LABEL: @pinned(
; CHECK: last:
; CHECK-NEXT: call i32 @reads(
; CHECK-NEXT: call i32 @across_lanes(
; CHECK-NEXT: call i32 @may_trap(
define void @pinned(ptr %p) {
  %u = load volatile <16 x i32>, ptr %p
  %v = load volatile <16 x i32>, ptr %p
  %w = load volatile <16 x i32>, ptr %p
  br label %last
last:
  %x = call i32 @reads(<16 x i32> %u)
  %y = call i32 @across_lanes(<16 x i32> %v)
  %z = call i32 @may_trap(<16 x i32> %w)
  ret void
}

; CHECK-LABEL: @must_be_last(
; CHECK: last:
; CHECK-NEXT: musttail call
define i32 @must_be_last(<16 x i32> %u) {
  %v = add <16 x i32> %u, %u
  br label %last
last:
  %x = musttail call i32 @pure(<16 x i32> %v)
  ret i32 %x
}

; An input in its own block holds an instruction there.
; CHECK-LABEL: @input_beside_it(
; CHECK: %index = load
; CHECK-NEXT: %x = extractelement
define i32 @input_beside_it(ptr %p) {
  %v = load <16 x i32>, ptr %p
  br label %last
last:
  %index = load i32, ptr %p
  %x = extractelement <16 x i32> %v, i32 %index
  ret i32 %x
}

; Moved, the sum would run on a path that skips it.
; CHECK-LABEL: @conditional(
; CHECK: then:
; CHECK-NEXT: %sum = call
define i32 @conditional(ptr %p, i1 %c) {
  %v = load <16 x i32>, ptr %p
  br i1 %c, label %then, label %else
then:
  %sum = call i32 @pure(<16 x i32> %v)
  ret i32 %sum
else:
  ret i32 0
}

; Here it would run in every iteration.
; CHECK-LABEL: @after_loop(
; CHECK: last:
; CHECK-NEXT: %sum = call
define i32 @after_loop(ptr %p, i1 %c) {
  br label %loop
loop:
  %v = load volatile <16 x i32>, ptr %p
  br i1 %c, label %loop, label %last
last:
  %sum = call i32 @pure(<16 x i32> %v)
  ret i32 %sum
}

; A cycle with two entries counts as a loop too.
; CHECK-LABEL: @after_irreducible_cycle(
; CHECK: last:
; CHECK-NEXT: %sum = call
define i32 @after_irreducible_cycle(ptr %p, i1 %c, i1 %d) {
  br i1 %c, label %one, label %other
one:
  br label %other
other:
  %v = load volatile <16 x i32>, ptr %p
  br i1 %d, label %one, label %last
last:
  %sum = call i32 @pure(<16 x i32> %v)
  ret i32 %sum
}

; Within one iteration, it may move.
; CHECK-LABEL: @within_loop(
; CHECK: %v = load
; CHECK-NEXT: %sum = call
define void @within_loop(ptr %p, i1 %c) {
  br label %loop
loop:
  %v = load volatile <16 x i32>, ptr %p
  br label %latch
latch:
  %sum = call i32 @pure(<16 x i32> %v)
  store i32 %sum, ptr %p
  br i1 %c, label %loop, label %done
done:
  ret void
}

; %first cannot go above the branch, so it joins the next group.
; CHECK-LABEL: @joins_next_group(
; CHECK: %late = load
; CHECK-NEXT: %first = call
; CHECK-NEXT: %sum = add
; CHECK-NEXT: br label %last
define i32 @joins_next_group(ptr %p, i1 %c) {
  %early = load <16 x i32>, ptr %p
  br i1 %c, label %then, label %else
then:
  %late = load volatile i32, ptr %p
  br label %last
last:
  %first = call i32 @pure(<16 x i32> %early)
  %sum = add i32 %first, %late
  ret i32 %sum
else:
  ret i32 0
}

; Unreachable code has no dominators to move to.
; CHECK-LABEL: @unreachable_block(
; CHECK: dead:
; CHECK-NEXT: %sum = call
define void @unreachable_block(ptr %p) {
  %v = load <16 x i32>, ptr %p
  ret void
dead:
  %sum = call i32 @pure(<16 x i32> %v)
  %own = add i32 %own, %sum
  br label %dead
}

; The terminator itself defines the input.
; CHECK-LABEL: @result_of_callbr(
; CHECK: %v = callbr
; CHECK: %sum = call
define i32 @result_of_callbr() {
entry:
  %v = callbr <9 x i32> asm "", "=r,!i"() to label %last [label %other]
other:
  br label %last
last:
  %sum = call i32 @llvm.vector.reduce.add(<9 x i32> %v)
  ret i32 %sum
}

; %wait may run any number of times for each run of %work.
; CHECK-LABEL: @two_latches(
; CHECK: work:
; CHECK-NEXT: %sum = call
define void @two_latches(ptr %p, ptr %flag) {
entry:
  br label %wait
wait:
  %v = load volatile <9 x i32>, ptr %p
  %ready = load volatile i1, ptr %flag
  br i1 %ready, label %work, label %wait
work:
  %sum = call i32 @llvm.vector.reduce.add(<9 x i32> %v)
  store i32 %sum, ptr %p
  %more = load volatile i1, ptr %flag
  br i1 %more, label %wait, label %done
done:
  ret void
}
