; On AMDGPU, a static function saves no registers if no call to it is marked as a
; tail call. So the marks go where they are of no other use.

; REQUIRES: amdgpu-registered-target, nvptx-registered-target
; DEFINE: %{opt} = opt -S -mtriple=amdgcn-amd-amdhsa -passes=gpu-specialize-calls %s
; DEFINE: %{off} = %{opt} -amdgpu-inline-no-rewrite=saved-registers
; RUN: %{opt} | FileCheck %s
; RUN: %{off} | FileCheck %s --check-prefix=OFF
; RUN: %{opt} | llc -mcpu=gfx900 | FileCheck %s --check-prefix=SPARED
; RUN: %{off} | llc -mcpu=gfx900 | FileCheck %s --check-prefix=SAVED

; ptxas decides this for itself.
; RUN: sed s/amdgpu_kernel/ptx_kernel/ %s \
; RUN:   | opt -S -mtriple=nvptx64-nvidia-cuda -passes=gpu-specialize-calls | FileCheck %s --check-prefix=OFF

; OFF-NOT: notail

@slot = external global ptr

; The convention has a function preserve v40.
; SAVED-LABEL: {{^}}leaf:
; SAVED: buffer_store_dword v40
; SAVED: s_setpc_b64
; SPARED-LABEL: {{^}}leaf:
; SPARED-NOT: buffer_store_dword
; SPARED: s_setpc_b64
define internal void @leaf() noinline norecurse {
  call void asm sideeffect "", "~{v40}"()
  ret void
}

define internal void @below() noinline norecurse {
  ret void
}
define internal void @jumped_to() noinline norecurse {
  ret void
}

; This one is spared, so it would not save its callee's registers in turn. But
; its real tail call spares it a frame.
; CHECK-LABEL: define internal void @middle(
; CHECK-NEXT: notail call void @below()
; CHECK-NEXT: {{^}}  tail call void @jumped_to()
define internal void @middle() noinline norecurse {
  tail call void @below()
  tail call void @jumped_to()
  ret void
}

define internal void @also_below_exported() noinline norecurse {
  ret void
}

; Other files count on this one to preserve registers, its callee's too.
; CHECK-LABEL: define void @exported(
; CHECK-NEXT: {{^}}  tail call void @also_below_exported()
define void @exported() noinline norecurse {
  tail call void @also_below_exported()
  store ptr @address_taken, ptr @slot
  ret void
}

define internal void @address_taken() noinline norecurse {
  ret void
}
define internal void @may_recurse() noinline {
  ret void
}

; The last four have a caller that is not known, or that has to preserve them.
; CHECK-LABEL: void @kernel(
; CHECK-NEXT: notail call void @leaf()
; CHECK-NEXT: notail call void @middle()
; CHECK-NEXT: {{^}}  tail call void @exported()
; CHECK-NEXT: {{^}}  tail call void @also_below_exported()
; CHECK-NEXT: {{^}}  tail call void @address_taken()
; CHECK-NEXT: {{^}}  tail call void @may_recurse()
define amdgpu_kernel void @kernel() {
  tail call void @leaf()
  tail call void @middle()
  tail call void @exported()
  tail call void @also_below_exported()
  tail call void @address_taken()
  tail call void @may_recurse()
  ret void
}
