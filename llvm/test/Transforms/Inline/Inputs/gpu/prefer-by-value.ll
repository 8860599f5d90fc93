@flag = external global i1
@global = external global [32 x i32]

; Two copies of 1500 instructions in one block, and of 1501.
define internal void @f_straight_few(ptr addrspace(5) %p) {
  ; REPEAT 1: %p{i} = getelementptr i32, ptr addrspace(5) %p, i32 {i}|store i32 1, ptr addrspace(5) %p{i}
  ; REPEAT 1497: store volatile i1 true, ptr @flag
  ret void
}
; CHECK-LABEL: define void @straight_few(
define void @straight_few() {
  %a = alloca [32 x i32], addrspace(5)
  call void @f_straight_few(ptr addrspace(5) %a) "function-inline-cost"="10000"
  call void @f_straight_few(ptr addrspace(5) %a) "function-inline-cost"="10000"
  ret void
}

define internal void @f_straight_many(ptr addrspace(5) %p) {
  ; REPEAT 1: %p{i} = getelementptr i32, ptr addrspace(5) %p, i32 {i}|store i32 1, ptr addrspace(5) %p{i}
  ; REPEAT 1498: store volatile i1 true, ptr @flag
  ret void
}
; CHECK-LABEL: define void @straight_many(
; PREFER-COUNT-2: call void @f_straight_many(
define void @straight_many() {
  %a = alloca [32 x i32], addrspace(5)
  call void @f_straight_many(ptr addrspace(5) %a) "function-inline-cost"="10000"
  call void @f_straight_many(ptr addrspace(5) %a) "function-inline-cost"="10000"
  ret void
}

; Straight code is worth more as it moves more: 128 bytes are worth 6000. One
; branch is still straight, though on NVPTX its two blocks cost 12.
define internal void @f_wide_few(ptr addrspace(5) %p) {
  ; REPEAT 32: %p{i} = getelementptr i32, ptr addrspace(5) %p, i32 {i}|store i32 1, ptr addrspace(5) %p{i}
  ; REPEAT 2921: store volatile i1 true, ptr @flag
  ; REPEAT 2: br label %b{i}|b{i}:
  ret void
}
; CHECK-LABEL: define void @wide_few(
define void @wide_few() {
  %a = alloca [32 x i32], addrspace(5)
  ; REPEAT 2: call void @f_wide_few(ptr addrspace(5) %a) "function-inline-cost"="10000"
  ret void
}

define internal void @f_wide_many(ptr addrspace(5) %p) {
  ; REPEAT 32: %p{i} = getelementptr i32, ptr addrspace(5) %p, i32 {i}|store i32 1, ptr addrspace(5) %p{i}
  ; REPEAT 2922: store volatile i1 true, ptr @flag
  ; REPEAT 2: br label %b{i}|b{i}:
  ret void
}
; CHECK-LABEL: define void @wide_many(
; PREFER-COUNT-2: call void @f_wide_many(
define void @wide_many() {
  %a = alloca [32 x i32], addrspace(5)
  ; REPEAT 2: call void @f_wide_many(ptr addrspace(5) %a) "function-inline-cost"="10000"
  ret void
}

; Two copies in four blocks, which on NVPTX cost 500 instructions each, and 501.
define internal void @f_branching_few(ptr addrspace(5) %p) {
  ; REPEAT 1: %p{i} = getelementptr i32, ptr addrspace(5) %p, i32 {i}|store i32 1, ptr addrspace(5) %p{i}
  ; REPEAT 476: store volatile i1 true, ptr @flag
  ; REPEAT 3: br label %b{i}|b{i}:
  ret void
}
; CHECK-LABEL: define void @branching_few(
define void @branching_few() {
  %a = alloca [32 x i32], addrspace(5)
  call void @f_branching_few(ptr addrspace(5) %a) "function-inline-cost"="10000"
  call void @f_branching_few(ptr addrspace(5) %a) "function-inline-cost"="10000"
  ret void
}

define internal void @f_branching_many(ptr addrspace(5) %p) {
  ; REPEAT 1: %p{i} = getelementptr i32, ptr addrspace(5) %p, i32 {i}|store i32 1, ptr addrspace(5) %p{i}
  ; REPEAT 477: store volatile i1 true, ptr @flag
  ; REPEAT 3: br label %b{i}|b{i}:
  ret void
}
; CHECK-LABEL: define void @branching_many(
; PREFER-COUNT-2: call void @f_branching_many(
define void @branching_many() {
  %a = alloca [32 x i32], addrspace(5)
  call void @f_branching_many(ptr addrspace(5) %a) "function-inline-cost"="10000"
  call void @f_branching_many(ptr addrspace(5) %a) "function-inline-cost"="10000"
  ret void
}

; 96 bytes and 100.
define internal void @f_at_limit(ptr addrspace(5) %p) {
  ; REPEAT 24: %p{i} = getelementptr i32, ptr addrspace(5) %p, i32 {i}|store i32 1, ptr addrspace(5) %p{i}
  ; REPEAT 431: store volatile i1 true, ptr @flag
  ; REPEAT 3: br label %b{i}|b{i}:
  ret void
}
; CHECK-LABEL: define void @at_limit(
; PREFER-COUNT-2: call void @f_at_limit(
define void @at_limit() {
  %a = alloca [32 x i32], addrspace(5)
  call void @f_at_limit(ptr addrspace(5) %a) "function-inline-cost"="10000"
  call void @f_at_limit(ptr addrspace(5) %a) "function-inline-cost"="10000"
  ret void
}

define internal void @f_over_limit(ptr addrspace(5) %p) {
  ; REPEAT 25: %p{i} = getelementptr i32, ptr addrspace(5) %p, i32 {i}|store i32 1, ptr addrspace(5) %p{i}
  ; REPEAT 429: store volatile i1 true, ptr @flag
  ; REPEAT 3: br label %b{i}|b{i}:
  ret void
}
; CHECK-LABEL: define void @over_limit(
define void @over_limit() {
  %a = alloca [32 x i32], addrspace(5)
  call void @f_over_limit(ptr addrspace(5) %a) "function-inline-cost"="10000"
  call void @f_over_limit(ptr addrspace(5) %a) "function-inline-cost"="10000"
  ret void
}

; In a loop, 48 bytes and 52.
define internal void @f_at_loop_limit(ptr addrspace(5) %p) {
  ; REPEAT 12: %p{i} = getelementptr i32, ptr addrspace(5) %p, i32 {i}|store i32 1, ptr addrspace(5) %p{i}
  ; REPEAT 455: store volatile i1 true, ptr @flag
  ; REPEAT 3: br label %b{i}|b{i}:
  ret void
}
; CHECK-LABEL: define void @at_loop_limit(
; PREFER-COUNT-2: call void @f_at_loop_limit(
define void @at_loop_limit(i1 %again) {
  %a = alloca [32 x i32], addrspace(5)
  br label %loop
loop:
  call void @f_at_loop_limit(ptr addrspace(5) %a) "function-inline-cost"="10000"
  call void @f_at_loop_limit(ptr addrspace(5) %a) "function-inline-cost"="10000"
  br i1 %again, label %loop, label %done
done:
  ret void
}

define internal void @f_over_loop_limit(ptr addrspace(5) %p) {
  ; REPEAT 13: %p{i} = getelementptr i32, ptr addrspace(5) %p, i32 {i}|store i32 1, ptr addrspace(5) %p{i}
  ; REPEAT 453: store volatile i1 true, ptr @flag
  ; REPEAT 3: br label %b{i}|b{i}:
  ret void
}
; CHECK-LABEL: define void @over_loop_limit(
define void @over_loop_limit(i1 %again) {
  %a = alloca [32 x i32], addrspace(5)
  br label %loop
loop:
  call void @f_over_loop_limit(ptr addrspace(5) %a) "function-inline-cost"="10000"
  call void @f_over_loop_limit(ptr addrspace(5) %a) "function-inline-cost"="10000"
  br i1 %again, label %loop, label %done
done:
  ret void
}

; A private copy of this can take the local by value too.
define void @f_exported(ptr addrspace(5) %p) {
  ; REPEAT 1: %p{i} = getelementptr i32, ptr addrspace(5) %p, i32 {i}|store i32 1, ptr addrspace(5) %p{i}
  ; REPEAT 477: store volatile i1 true, ptr @flag
  ; REPEAT 3: br label %b{i}|b{i}:
  ret void
}
; CHECK-LABEL: define void @exported(
; PREFER-COUNT-2: call void @f_exported(
define void @exported() {
  %a = alloca [32 x i32], addrspace(5)
  call void @f_exported(ptr addrspace(5) %a) "function-inline-cost"="10000"
  call void @f_exported(ptr addrspace(5) %a) "function-inline-cost"="10000"
  ret void
}

; This cannot.
define internal void @f_aliased(ptr addrspace(5) %p, ptr addrspace(5) %q) {
  ; REPEAT 1: %p{i} = getelementptr i32, ptr addrspace(5) %p, i32 {i}|store i32 1, ptr addrspace(5) %p{i}
  store i32 2, ptr addrspace(5) %q
  ; REPEAT 476: store volatile i1 true, ptr @flag
  ; REPEAT 3: br label %b{i}|b{i}:
  ret void
}
; CHECK-LABEL: define void @aliased(
define void @aliased() {
  %a = alloca [32 x i32], addrspace(5)
  call void @f_aliased(ptr addrspace(5) %a, ptr addrspace(5) %a) "function-inline-cost"="10000"
  call void @f_aliased(ptr addrspace(5) %a, ptr addrspace(5) %a) "function-inline-cost"="10000"
  ret void
}

define internal void @f_shared(ptr addrspace(5) %p) {
  ; REPEAT 1: %p{i} = getelementptr i32, ptr addrspace(5) %p, i32 {i}|store i32 1, ptr addrspace(5) %p{i}
  ; REPEAT 477: store volatile i1 true, ptr @flag
  ; REPEAT 3: br label %b{i}|b{i}:
  ret void
}
; The other call makes no difference to the first.
; CHECK-LABEL: define void @shared(
; PREFER: call void @f_shared(ptr addrspace(5) %a)
; CHECK: call void @f_shared(ptr addrspace(5) addrspacecast
define void @shared() {
  %a = alloca [32 x i32], addrspace(5)
  call void @f_shared(ptr addrspace(5) %a) "function-inline-cost"="10000"
  call void @f_shared(ptr addrspace(5) addrspacecast (ptr @global to ptr addrspace(5))) "function-inline-cost"="10000"
  ret void
}

define internal void @f_four_thousand(ptr addrspace(5) %p) {
  ; REPEAT 50: store i32 1, ptr addrspace(5) %p
  ; REPEAT 3947: store volatile i1 true, ptr @flag
  ; REPEAT 3: br label %b{i}|b{i}:
  ret void
}
; Two copies of 4001 are too many even where a call needs a frame.
; CHECK-LABEL: define void @frames(
; ALWAYS-COUNT-2: call void @f_four_thousand(
define void @frames() {
  %a = alloca [32 x i32], addrspace(5)
  call void @f_four_thousand(ptr addrspace(5) %a) "function-inline-cost"="10000"
  call void @f_four_thousand(ptr addrspace(5) %a) "function-inline-cost"="10000"
  ret void
}
