; A constant can make a call direct, and so close a cycle in the middle of a
; sweep. A walk that meets that cycle ends, and takes the pointer to escape.

; REQUIRES: amdgpu-registered-target
; RUN: opt -S -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -passes=gpu-specialize-calls %s | FileCheck %s

declare void @elsewhere(ptr)

; The call to @below puts this one ahead of @reads in the sweep.
; CHECK: call void @visit(
define internal void @dispatch(ptr %f, ptr %p) noinline {
  call void %f(ptr %p)
  call void @below()
  ret void
}

define internal void @below() noinline {
  ret void
}

define internal void @visit(ptr %p) noinline {
  call void @dispatch(ptr @visit, ptr %p)
  ret void
}

; So the parameter is not known to be only read, and stays in global memory.
; CHECK: define internal i32 @reads(ptr addrspace(1) %p)
define internal i32 @reads(ptr %p) noinline {
  %x = load i32, ptr %p
  ret i32 %x
}

define amdgpu_kernel void @kernel(ptr addrspace(1) noalias %global, ptr %other) {
  %p = addrspacecast ptr addrspace(1) %global to ptr
  call void @dispatch(ptr @visit, ptr %p)
  call void @dispatch(ptr @elsewhere, ptr %other)
  call i32 @reads(ptr %p)
  ret void
}
