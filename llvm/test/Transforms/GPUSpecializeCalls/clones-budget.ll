; The copies of a function count against the growth budget. Here each has three
; instructions.

; REQUIRES: amdgpu-registered-target, nvptx-registered-target
; DEFINE: %{amdgpu} = opt -S -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -passes=gpu-specialize-calls
; DEFINE: %{nvptx} = opt -S -mtriple=nvptx64-nvidia-cuda -passes=gpu-specialize-calls
; RUN: %{amdgpu} %s -amdgpu-inline-growth-budget=2 | FileCheck %s --check-prefixes=CHECK,NONE
; RUN: %{amdgpu} %s -amdgpu-inline-growth-budget=3 | FileCheck %s --check-prefixes=CHECK,ONE
; RUN: %{amdgpu} %s -amdgpu-inline-growth-budget=6 | FileCheck %s --check-prefixes=CHECK,TWO
; RUN: %{amdgpu} %s -amdgpu-inline-growth-budget=0 | FileCheck %s --check-prefixes=CHECK,TWO
; RUN: %{nvptx} %s -nvptx-inline-growth-budget=2 | FileCheck %s --check-prefixes=CHECK,NONE
; RUN: %{nvptx} %s -nvptx-inline-growth-budget=3 | FileCheck %s --check-prefixes=CHECK,ONE
; RUN: %{nvptx} %s -nvptx-inline-growth-budget=6 | FileCheck %s --check-prefixes=CHECK,TWO

define void @copied(ptr addrspace(5) %p, ptr addrspace(5) %q) noinline {
  store i32 1, ptr addrspace(5) %p
  store i32 2, ptr addrspace(5) %q
  ret void
}

; A version that takes the place of its original is no copy.
define internal void @replaced(ptr addrspace(5) %p) noinline {
  store i32 1, ptr addrspace(5) %p
  store i32 2, ptr addrspace(5) %p
  ret void
}

; With room for one copy, the larger local gets it.
; CHECK-LABEL: define void @caller(
; NONE-COUNT-2: call void @copied(
; ONE: call void @copied(
; ONE: call { i32 } @copied.specialized(
; TWO-COUNT-2: call { i32 } @copied.specialized
; CHECK: call { i32 } @replaced()
define void @caller(ptr addrspace(5) %unknown) {
  %small = alloca i32, addrspace(5)
  %large = alloca [4 x i32], addrspace(5)
  %own = alloca i32, addrspace(5)
  call void @copied(ptr addrspace(5) %small, ptr addrspace(5) %unknown)
  call void @copied(ptr addrspace(5) %unknown, ptr addrspace(5) %large)
  call void @replaced(ptr addrspace(5) %own)
  ret void
}
