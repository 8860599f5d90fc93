; The back end copies a kernel's struct parameter to local memory if a call is
; handed its address, unless the parameter is marked as only read.

; REQUIRES: nvptx-registered-target
; DEFINE: %{opt} = opt -S -mtriple=nvptx64-nvidia-cuda -passes=gpu-specialize-calls
; RUN: %python %S/../Inline/Inputs/gpu/repeat.py %s > %t.ll
; RUN: %{opt} %t.ll | FileCheck %s
; RUN: %{opt} %t.ll -nvptx-inline-no-rewrite=kernel-parameters | FileCheck %s --check-prefix=OFF
; RUN: %{opt} %t.ll | llc -mcpu=sm_80 -mattr=+ptx78 | FileCheck %s --check-prefix=CODE

; OFF-NOT: readonly byval

@slot = external global ptr

; The index keeps the struct from going by value.
define internal i32 @reads(ptr %p, i64 %i) noinline {
  %at = getelementptr i32, ptr %p, i64 %i
  %x = load i32, ptr %at
  ret i32 %x
}

define internal i32 @reads_often(ptr %p, i64 %i) noinline {
  %at = getelementptr i32, ptr %p, i64 %i
  ; REPEAT 400: %at{i} = getelementptr i8, ptr %at, i64 {i}|%x{i} = load i8, ptr %at{i}|store volatile i8 %x{i}, ptr @slot
  ret i32 0
}

define internal i32 @writes(ptr %p, i64 %i) noinline {
  %at = getelementptr i32, ptr %p, i64 %i
  store i32 0, ptr %at
  ret i32 0
}

define internal i32 @captures(ptr %p, i64 %i) noinline {
  store ptr %p, ptr @slot
  ret i32 0
}

declare i32 @unknown(ptr, i64)

define internal i32 @reads_as_private(ptr %p, i64 %i) noinline {
  %private = addrspacecast ptr %p to ptr addrspace(5)
  %at = getelementptr i32, ptr addrspace(5) %private, i64 %i
  %x = load i32, ptr addrspace(5) %at
  ret i32 %x
}

; The callee only reads it.
; CHECK: void @read(ptr readonly byval([64 x i32]) align 4 captures(none) %in,
; CODE-LABEL: .entry read(
; CODE-NOT: __local_depot
define ptx_kernel void @read(ptr byval([64 x i32]) align 4 %in, i64 %i, ptr addrspace(1) %out) {
  %x = call i32 @reads(ptr %in, i64 %i)
  store i32 %x, ptr addrspace(1) %out
  ret void
}

; However often it does.
; CHECK: void @read_often(ptr readonly byval([64 x i32]) align 4 captures(none) %in,
; CODE-LABEL: .entry read_often(
; CODE-NOT: __local_depot
define ptx_kernel void @read_often(ptr byval([64 x i32]) align 4 %in, i64 %i, ptr addrspace(1) %out) {
  %x = call i32 @reads_often(ptr %in, i64 %i)
  store i32 %x, ptr addrspace(1) %out
  ret void
}

; A write needs a copy for each thread.
; CHECK: void @written_by_callee(ptr byval([64 x i32]) align 4 %in,
; CODE-LABEL: .entry written_by_callee(
; CODE: __local_depot
define ptx_kernel void @written_by_callee(ptr byval([64 x i32]) align 4 %in, i64 %i, ptr addrspace(1) %out) {
  %x = call i32 @writes(ptr %in, i64 %i)
  store i32 %x, ptr addrspace(1) %out
  ret void
}

; So does one of the kernel's own.
; CHECK: void @written_by_kernel(ptr byval([64 x i32]) align 4 %in,
; CODE-LABEL: .entry written_by_kernel(
; CODE: __local_depot
define ptx_kernel void @written_by_kernel(ptr byval([64 x i32]) align 4 %in, i64 %i, ptr addrspace(1) %out) {
  store i32 0, ptr %in
  %x = call i32 @reads(ptr %in, i64 %i)
  store i32 %x, ptr addrspace(1) %out
  ret void
}

; Once the address is out, anything may write through it.
; CHECK: void @captured(ptr byval([64 x i32]) align 4 %in,
; CODE-LABEL: .entry captured(
; CODE: __local_depot
define ptx_kernel void @captured(ptr byval([64 x i32]) align 4 %in, i64 %i, ptr addrspace(1) %out) {
  %x = call i32 @captures(ptr %in, i64 %i)
  store i32 %x, ptr addrspace(1) %out
  ret void
}

; So may a function that is only declared.
; CHECK: void @handed_out(ptr byval([64 x i32]) align 4 %in,
; CODE-LABEL: .entry handed_out(
; CODE: __local_depot
define ptx_kernel void @handed_out(ptr byval([64 x i32]) align 4 %in, i64 %i, ptr addrspace(1) %out) {
  %x = call i32 @unknown(ptr %in, i64 %i)
  store i32 %x, ptr addrspace(1) %out
  ret void
}

; The callee counts on its being in local memory.
; CHECK: void @cast(ptr byval([64 x i32]) align 4 %in,
; CODE-LABEL: .entry cast(
; CODE: __local_depot
define ptx_kernel void @cast(ptr byval([64 x i32]) align 4 %in, i64 %i, ptr addrspace(1) %out) {
  %x = call i32 @reads_as_private(ptr %in, i64 %i)
  store i32 %x, ptr addrspace(1) %out
  ret void
}

; A copy that nothing changes is as good as the parameter.
; CHECK: void @copied(ptr readonly byval([64 x i32]) align 4 captures(none) %in,
; CODE-LABEL: .entry copied(
; CODE-NOT: __local_depot
define ptx_kernel void @copied(ptr byval([64 x i32]) align 4 %in, i64 %i, ptr addrspace(1) %out) {
  %copy = alloca [64 x i32], align 4
  call void @llvm.lifetime.start.p0(ptr %copy)
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %copy, ptr align 4 %in, i64 256, i1 false)
  %x = call i32 @reads(ptr %copy, i64 %i)
  call void @llvm.lifetime.end.p0(ptr %copy)
  store i32 %x, ptr addrspace(1) %out
  ret void
}

; Not if the parameter changes after it.
; CHECK-LABEL: void @copied_then_written(
; CHECK: call void @llvm.memcpy
; CODE-LABEL: .entry copied_then_written(
define ptx_kernel void @copied_then_written(ptr byval([64 x i32]) align 4 %in, i64 %i, ptr addrspace(1) %out) {
  %copy = alloca [64 x i32], align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %copy, ptr align 4 %in, i64 256, i1 false)
  call i32 @writes(ptr %in, i64 %i)
  %x = call i32 @reads(ptr %copy, i64 %i)
  store i32 %x, ptr addrspace(1) %out
  ret void
}

; A pointer that comes with the launch is to global memory.
; CHECK-LABEL: define internal void @clears_launched(ptr addrspace(1)
define internal void @clears_launched(ptr %p) noinline {
  store i32 0, ptr %p
  ret void
}
define ptx_kernel void @launched(ptr byval(ptr) align 8 %in) {
  %p = load ptr, ptr %in
  call void @clears_launched(ptr %p)
  ret void
}

; The kernel may have put another in its place.
; CHECK-LABEL: define internal void @clears_replaced(ptr %p)
define internal void @clears_replaced(ptr %p) noinline {
  store i32 0, ptr %p
  ret void
}
define ptx_kernel void @replaced(ptr byval([2 x ptr]) align 8 %in, i64 %i) {
  %other = load ptr, ptr @slot
  %at = getelementptr ptr, ptr %in, i64 %i
  store ptr %other, ptr %at
  %p = load ptr, ptr %in
  call void @clears_replaced(ptr %p)
  ret void
}
