; Clang copies a kernel's struct parameter to a local, whose address then keeps
; it in scratch. Callees that only read it are handed the parameter itself.

; REQUIRES: amdgpu-registered-target
; DEFINE: %{opt} = opt -S -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -passes=gpu-specialize-calls
; RUN: %python %S/../Inline/Inputs/gpu/repeat.py %s > %t.ll
; RUN: %{opt} %t.ll | FileCheck %s
; RUN: %{opt} %t.ll -amdgpu-inline-no-rewrite=kernel-parameters | FileCheck %s --check-prefix=OFF
; RUN: %{opt} %t.ll | llc -mcpu=gfx90a | FileCheck %s --check-prefix=CODE

; OFF-LABEL: void @read(
; OFF-NEXT: alloca
; CODE: .amdhsa_kernel read{{$}}
; CODE: .amdhsa_private_segment_fixed_size
; CODE-SAME: {{ 0$}}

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

define internal i32 @naked(ptr %p, i64 %i) naked noinline {
  call void asm sideeffect "flat_store_dword v[0:1], v2", ""()
  unreachable
}

define internal i32 @reads_aligned(ptr %p, i64 %i) noinline {
  %at = getelementptr i64, ptr %p, i64 %i
  %x = load i32, ptr %at, align 8
  ret i32 %x
}

; The callee only reads it.
; CHECK-LABEL: void @read(
; CHECK-NOT: alloca
; CHECK: call i32 @reads{{.*}}(ptr addrspace(4) %
define amdgpu_kernel void @read(ptr addrspace(4) byref([64 x i32]) align 4 %in, i64 %i, ptr addrspace(1) %out) {
  %copy = alloca [64 x i32], align 4, addrspace(5)
  %p = addrspacecast ptr addrspace(5) %copy to ptr
  call void @llvm.memcpy(ptr align 4 %p, ptr addrspace(4) align 4 %in, i64 256, i1 false)
  %x = call i32 @reads(ptr %p, i64 %i)
  store i32 %x, ptr addrspace(1) %out
  ret void
}

; However often it does.
; CHECK-LABEL: void @read_often(
; CHECK-NOT: alloca
; CHECK: ret void
define amdgpu_kernel void @read_often(ptr addrspace(4) byref([64 x i32]) align 4 %in, i64 %i, ptr addrspace(1) %out) {
  %copy = alloca [64 x i32], align 4, addrspace(5)
  %p = addrspacecast ptr addrspace(5) %copy to ptr
  call void @llvm.memcpy(ptr align 4 %p, ptr addrspace(4) align 4 %in, i64 256, i1 false)
  %x = call i32 @reads_often(ptr %p, i64 %i)
  store i32 %x, ptr addrspace(1) %out
  ret void
}

; A member is read at its offset in the parameter.
; CHECK-LABEL: void @member(
; CHECK-NOT: alloca
; CHECK: getelementptr {{.*}}i8, ptr addrspace(4) %in, i64 16
define amdgpu_kernel void @member(ptr addrspace(4) byref([64 x i32]) align 4 %in, i64 %i, ptr addrspace(1) %out) {
  %copy = alloca [64 x i32], align 4, addrspace(5)
  %p = addrspacecast ptr addrspace(5) %copy to ptr
  call void @llvm.memcpy(ptr align 4 %p, ptr addrspace(4) align 4 %in, i64 256, i1 false)
  %member = getelementptr i8, ptr %p, i64 16
  %x = call i32 @reads(ptr %member, i64 %i)
  store i32 %x, ptr addrspace(1) %out
  ret void
}

; Parameters are in constant memory, so a write needs the copy.
; CHECK-LABEL: void @written_by_callee(
; CHECK-NEXT: alloca
define amdgpu_kernel void @written_by_callee(ptr addrspace(4) byref([64 x i32]) align 4 %in, i64 %i, ptr addrspace(1) %out) {
  %copy = alloca [64 x i32], align 4, addrspace(5)
  %p = addrspacecast ptr addrspace(5) %copy to ptr
  call void @llvm.memcpy(ptr align 4 %p, ptr addrspace(4) align 4 %in, i64 256, i1 false)
  %x = call i32 @writes(ptr %p, i64 %i)
  store i32 %x, ptr addrspace(1) %out
  ret void
}

; So does one of the kernel's own.
; CHECK-LABEL: void @written_by_kernel(
; CHECK-NEXT: alloca
define amdgpu_kernel void @written_by_kernel(ptr addrspace(4) byref([64 x i32]) align 4 %in, i64 %i, ptr addrspace(1) %out) {
  %copy = alloca [64 x i32], align 4, addrspace(5)
  %p = addrspacecast ptr addrspace(5) %copy to ptr
  call void @llvm.memcpy(ptr align 4 %p, ptr addrspace(4) align 4 %in, i64 256, i1 false)
  store i32 0, ptr %p
  %x = call i32 @reads(ptr %p, i64 %i)
  store i32 %x, ptr addrspace(1) %out
  ret void
}

; And an attribute that lets the callee write.
; CHECK-LABEL: void @may_be_written(
; CHECK-NEXT: alloca
define amdgpu_kernel void @may_be_written(ptr addrspace(4) byref([64 x i32]) align 4 %in, i64 %i, ptr addrspace(1) %out) {
  %copy = alloca [64 x i32], align 4, addrspace(5)
  %p = addrspacecast ptr addrspace(5) %copy to ptr
  call void @llvm.memcpy(ptr align 4 %p, ptr addrspace(4) align 4 %in, i64 256, i1 false)
  %x = call i32 @reads(ptr writable dereferenceable(4) %p, i64 %i)
  store i32 %x, ptr addrspace(1) %out
  ret void
}

; Once the address is out, anything may write through it.
; CHECK-LABEL: void @captured(
; CHECK-NEXT: alloca
define amdgpu_kernel void @captured(ptr addrspace(4) byref([64 x i32]) align 4 %in, i64 %i, ptr addrspace(1) %out) {
  %copy = alloca [64 x i32], align 4, addrspace(5)
  %p = addrspacecast ptr addrspace(5) %copy to ptr
  call void @llvm.memcpy(ptr align 4 %p, ptr addrspace(4) align 4 %in, i64 256, i1 false)
  %x = call i32 @captures(ptr %p, i64 %i)
  store i32 %x, ptr addrspace(1) %out
  ret void
}

; So may a function that is only declared.
; CHECK-LABEL: void @handed_out(
; CHECK-NEXT: alloca
define amdgpu_kernel void @handed_out(ptr addrspace(4) byref([64 x i32]) align 4 %in, i64 %i, ptr addrspace(1) %out) {
  %copy = alloca [64 x i32], align 4, addrspace(5)
  %p = addrspacecast ptr addrspace(5) %copy to ptr
  call void @llvm.memcpy(ptr align 4 %p, ptr addrspace(4) align 4 %in, i64 256, i1 false)
  %x = call i32 @unknown(ptr %p, i64 %i)
  store i32 %x, ptr addrspace(1) %out
  ret void
}

; The local is larger than what is copied into it.
; CHECK-LABEL: void @partly_copied(
; CHECK-NEXT: alloca
define amdgpu_kernel void @partly_copied(ptr addrspace(4) byref([64 x i32]) align 4 %in, i64 %i, ptr addrspace(1) %out) {
  %copy = alloca [64 x i32], align 4, addrspace(5)
  %p = addrspacecast ptr addrspace(5) %copy to ptr
  call void @llvm.memcpy(ptr align 4 %p, ptr addrspace(4) align 4 %in, i64 128, i1 false)
  %x = call i32 @reads(ptr %p, i64 %i)
  store i32 %x, ptr addrspace(1) %out
  ret void
}

; The local is better aligned than the parameter, and the callee counts on it.
; CHECK-LABEL: void @overaligned(
; CHECK-NEXT: alloca
define amdgpu_kernel void @overaligned(ptr addrspace(4) byref([64 x i32]) align 4 %in, i64 %i, ptr addrspace(1) %out) {
  %copy = alloca [64 x i32], align 8, addrspace(5)
  %p = addrspacecast ptr addrspace(5) %copy to ptr
  call void @llvm.memcpy(ptr align 4 %p, ptr addrspace(4) align 4 %in, i64 256, i1 false)
  %x = call i32 @reads_aligned(ptr %p, i64 %i)
  store i32 %x, ptr addrspace(1) %out
  ret void
}

; The source is not a struct parameter.
; CHECK-LABEL: void @other_source(
; CHECK-NEXT: alloca
define amdgpu_kernel void @other_source(ptr addrspace(4) %in, i64 %i, ptr addrspace(1) %out) {
  %copy = alloca [64 x i32], align 4, addrspace(5)
  %p = addrspacecast ptr addrspace(5) %copy to ptr
  call void @llvm.memcpy(ptr align 4 %p, ptr addrspace(4) align 4 %in, i64 256, i1 false)
  %x = call i32 @reads(ptr %p, i64 %i)
  store i32 %x, ptr addrspace(1) %out
  ret void
}

; The callee counts on its being in private memory.
; CHECK-LABEL: void @cast(
; CHECK-NEXT: alloca
define amdgpu_kernel void @cast(ptr addrspace(4) byref([64 x i32]) align 4 %in, i64 %i, ptr addrspace(1) %out) {
  %copy = alloca [64 x i32], align 4, addrspace(5)
  %p = addrspacecast ptr addrspace(5) %copy to ptr
  call void @llvm.memcpy(ptr align 4 %p, ptr addrspace(4) align 4 %in, i64 256, i1 false)
  %x = call i32 @reads_as_private(ptr %p, i64 %i)
  store i32 %x, ptr addrspace(1) %out
  ret void
}

; A naked function does with it what its assembly says.
; CHECK-LABEL: void @naked_callee(
; CHECK-NEXT: alloca
define amdgpu_kernel void @naked_callee(ptr addrspace(4) byref([64 x i32]) align 4 %in, i64 %i, ptr addrspace(1) %out) {
  %copy = alloca [64 x i32], align 4, addrspace(5)
  %p = addrspacecast ptr addrspace(5) %copy to ptr
  call void @llvm.memcpy(ptr align 4 %p, ptr addrspace(4) align 4 %in, i64 256, i1 false)
  %x = call i32 @naked(ptr %p, i64 %i)
  store i32 %x, ptr addrspace(1) %out
  ret void
}
