; A small array that inlining frees becomes a vector only if it has to.

; RUN: opt -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -passes='default<O1>' -S %s \
; RUN:   | FileCheck %s

define internal void @fill(ptr addrspace(5) %words, ptr addrspace(1) %in) {
  %first = load volatile i32, ptr addrspace(1) %in
  store i32 %first, ptr addrspace(5) %words
  %more = icmp sgt i32 %first, 0
  br i1 %more, label %long, label %done
long:
  %last = load volatile i32, ptr addrspace(1) %in
  %slot = getelementptr i32, ptr addrspace(5) %words, i32 3
  store i32 %last, ptr addrspace(5) %slot
  br label %done
done:
  ret void
}

; CHECK-LABEL: @constant_indices(
; CHECK-NOT: x i32>
; CHECK: phi i32
; CHECK-NOT: x i32>
; CHECK: ret void
define amdgpu_kernel void @constant_indices(ptr addrspace(1) %io) {
  %words = alloca [4 x i32], addrspace(5)
  call void @llvm.memset(ptr addrspace(5) %words, i8 0, i32 16, i1 false)
  call void @fill(ptr addrspace(5) %words, ptr addrspace(1) %io)
  %first = load i32, ptr addrspace(5) %words
  store volatile i32 %first, ptr addrspace(1) %io
  %slot = getelementptr i32, ptr addrspace(5) %words, i32 3
  %last = load i32, ptr addrspace(5) %slot
  store volatile i32 %last, ptr addrspace(1) %io
  ret void
}

; CHECK-LABEL: @run_time_index(
; CHECK-NOT: = alloca
; CHECK: extractelement <4 x i32> %{{.*}}, i32 %index
define amdgpu_kernel void @run_time_index(ptr addrspace(1) %io, i32 %index) {
  %words = alloca [4 x i32], addrspace(5)
  call void @llvm.memset(ptr addrspace(5) %words, i8 0, i32 16, i1 false)
  call void @fill(ptr addrspace(5) %words, ptr addrspace(1) %io)
  %slot = getelementptr i32, ptr addrspace(5) %words, i32 %index
  %word = load i32, ptr addrspace(5) %slot
  store i32 %word, ptr addrspace(1) %io
  ret void
}
