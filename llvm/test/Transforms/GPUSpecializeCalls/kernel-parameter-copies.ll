; A local copy of a kernel's parameter gives way to that parameter only if every
; address into it stays the same in size, alignment and offset.

; REQUIRES: nvptx-registered-target
; RUN: opt -S -mtriple=nvptx64-nvidia-cuda -passes=gpu-specialize-calls %s | FileCheck %s

define internal i32 @reads(ptr %p, i64 %i) noinline {
  %at = getelementptr i32, ptr %p, i64 %i
  %x = load i32, ptr %at
  ret i32 %x
}

define internal ptr @same(ptr returned %p) noinline {
  call void asm sideeffect "", ""()
  ret ptr %p
}

; The second address comes from the first call, and is not moved twice.
; CHECK-LABEL: @through_result(
; CHECK: [[MEMBER:%.*]] = getelementptr {{.*}}i8, ptr %in, i64 256
; CHECK: call i32 @reads{{.*}}(ptr {{.*}}[[MEMBER]], i64 %i)
define ptx_kernel void @through_result(ptr byval([3 x [64 x i32]]) align 4 %in, i64 %i, ptr %out) {
  %copy = alloca [64 x i32], align 4
  %member = getelementptr i8, ptr %in, i64 256
  call void @llvm.memcpy(ptr align 4 %copy, ptr align 4 %member, i64 256, i1 false)
  %p = call ptr @same(ptr %copy)
  %x = call i32 @reads(ptr %p, i64 %i)
  store i32 %x, ptr %out
  ret void
}

define internal ptr @row(ptr %p, i64 %i) noinline {
  %at = getelementptr [4 x i32], ptr %p, i64 %i
  ret ptr %at
}

; The result is said to be aligned as the copy is, which the parameter is not.
; CHECK-LABEL: @aligned_result(
; CHECK: alloca [64 x i32], align 16
define ptx_kernel void @aligned_result(ptr byval([64 x i32]) align 4 %in, i64 %i, ptr %out) {
  %copy = alloca [64 x i32], align 16
  call void @llvm.memcpy(ptr align 16 %copy, ptr align 4 %in, i64 256, i1 false)
  %p = call align 16 ptr @row(ptr %copy, i64 %i)
  %x = load i32, ptr %p, align 4
  store i32 %x, ptr %out
  ret void
}

; The local may be larger than the parameter.
; CHECK-LABEL: @dynamic_size(
; CHECK: alloca [4 x i32], i32 %n
define ptx_kernel void @dynamic_size(ptr byval([4 x i32]) align 4 %in, i64 %i, i32 %n, ptr %out) {
  %copy = alloca [4 x i32], i32 %n, align 4
  call void @llvm.memcpy(ptr align 4 %copy, ptr align 4 %in, i64 16, i1 false)
  %x = call i32 @reads(ptr %copy, i64 %i)
  store i32 %x, ptr %out
  ret void
}
