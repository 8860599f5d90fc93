; To make a private or shared pointer generic, a function needs an aperture:
; from a register on gfx9, and before that from the kernel's implicit arguments.

; REQUIRES: amdgpu-registered-target
; DEFINE: %{opt} = opt -S -mtriple=amdgcn-amd-amdhsa -passes=gpu-specialize-calls %s
; RUN: %{opt} -mcpu=gfx900 | FileCheck %s --check-prefix=GFX9
; RUN: %{opt} -mcpu=gfx803 | FileCheck %s --check-prefix=GFX8

; The cast moves into the callee, which was marked as having none.
; GFX9: define internal void @publishes(ptr addrspace(3) %p, {{.*}}) [[PLAIN:#[0-9]+]]
; GFX8: define internal void @publishes(ptr %p,
define internal void @publishes(ptr %p, ptr addrspace(1) %out) noinline "amdgpu-no-flat-scratch-init" {
  store ptr %p, ptr addrspace(1) %out
  ret void
}

define internal void @sets(ptr %p) noinline {
  store i32 1, ptr %p
  ret void
}

; Should the inner call stay as it is, it needs a generic pointer to the copy.
; GFX9: define internal { i32 } @hands_down()
; GFX8: define internal void @hands_down(ptr %p)
define internal void @hands_down(ptr %p) noinline {
  call void @sets(ptr %p)
  ret void
}

define amdgpu_kernel void @kernel(ptr addrspace(3) %shared, ptr addrspace(1) %out) {
  %a = alloca i32, addrspace(5)
  %local = addrspacecast ptr addrspace(5) %a to ptr
  %p = addrspacecast ptr addrspace(3) %shared to ptr
  call void @publishes(ptr %p, ptr addrspace(1) %out)
  call void @hands_down(ptr %local)
  ret void
}

; GFX9: attributes [[PLAIN]] = { noinline "target-cpu"="gfx900" }
