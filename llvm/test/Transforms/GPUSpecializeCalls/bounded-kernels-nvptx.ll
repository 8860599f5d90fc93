; In code for linking, ptxas holds only a local callee to its kernel's launch bounds,
; and rejects any other that needs more registers. So such a kernel calls local copies,
; which it shares only with kernels of the same limit.

; REQUIRES: nvptx-registered-target
; DEFINE: %{opt} = opt -S -mtriple=nvptx64-nvidia-cuda -passes=gpu-specialize-calls
; RUN: %{opt} %s | FileCheck %s

; In a whole program, ptxas sees to it.
; RUN: grep -v '^!' %s | %{opt} | FileCheck %s --check-prefix=WHOLE
; WHOLE-NOT: @exported.specialized

; CHECK-LABEL: define ptx_kernel void @bounded(
; CHECK-NEXT: call void @exported.specialized()
; CHECK-NEXT: call void @instance.specialized()
; CHECK-NEXT: call void @replaceable()
; CHECK-NEXT: call void @elsewhere()
; CHECK-NEXT: call void @local()
; CHECK-NEXT: call void @addressed.specialized()
; CHECK-NEXT: call void @shared.specialized()
define ptx_kernel void @bounded() "nvvm.maxntid"="1024" {
  call void @exported()
  call void @instance()
  call void @replaceable()
  call void @elsewhere()
  call void @local()
  call void @addressed()
  call void @shared()
  ret void
}

; Eight warps can have all the registers that a thread may use.
; CHECK-LABEL: define ptx_kernel void @roomy(
; CHECK-NEXT: call void @exported()
; CHECK-NEXT: call void @shared()
define ptx_kernel void @roomy() "nvvm.maxntid"="256" {
  call void @exported()
  call void @shared()
  ret void
}

; These 165 threads take ten warps. That is another limit, and so another copy.
; CHECK-LABEL: define ptx_kernel void @partial_warps(
; CHECK-NEXT: call void @[[WITH_168:exported.specialized[0-9]+]]()
define ptx_kernel void @partial_warps() "nvvm.maxntid"="33" "nvvm.minctasm"="5" {
  call void @exported()
  ret void
}

; Twelve warps have as many registers as ten.
; CHECK-LABEL: define ptx_kernel void @same_limit(
; CHECK-NEXT: call void @[[WITH_168]]()
define ptx_kernel void @same_limit() "nvvm.maxntid"="384" {
  call void @exported()
  ret void
}

; Registers come in eights, so 56 warps have as many as 64.
; CHECK-LABEL: define ptx_kernel void @warps56(
; CHECK-NEXT: call void @tight.specialized()
define ptx_kernel void @warps56() "nvvm.maxntid"="896" "nvvm.minctasm"="2" {
  call void @tight()
  ret void
}

; CHECK-LABEL: define ptx_kernel void @warps64(
; CHECK-NEXT: call void @tight.specialized()
define ptx_kernel void @warps64() "nvvm.maxntid"="1024" "nvvm.minctasm"="2" {
  call void @tight()
  ret void
}

define void @tight() noinline {
  ret void
}

; A copy of any of these would do something else.
; CHECK-LABEL: define ptx_kernel void @calls_unique(
; CHECK-NEXT: call void @has_variable()
; CHECK-NEXT: call void @names_parameter(
; CHECK-NEXT: call void @has_barrier()
; CHECK-NEXT: call void @plain_asm.specialized()
define ptx_kernel void @calls_unique(i32 %x) "nvvm.maxntid"="1024" {
  call void @has_variable()
  call void @names_parameter(i32 %x)
  call void @has_barrier()
  call void @plain_asm()
  ret void
}

define void @has_variable() noinline {
  call void asm sideeffect "{.global .u32 n; red.global.add.u32 [n], 1;}", ""()
  ret void
}

define void @names_parameter(i32 %x) noinline {
  call i32 asm sideeffect "ld.param.u32 $0, [names_parameter_param_0];", "=r"()
  ret void
}

define void @has_barrier() noinline {
  call void @elsewhere() noduplicate
  ret void
}

define void @plain_asm() noinline {
  call void asm sideeffect "red.global.add.u32 [0], 1;", ""()
  ret void
}

; CHECK-LABEL: define internal void @local(
; CHECK-NEXT: call void @exported.specialized()
define internal void @local() noinline {
  call void @exported()
  call void @elsewhere()
  ret void
}

@pointer = global ptr @addressed
define internal void @addressed() noinline {
  ret void
}

define internal void @shared() noinline {
  ret void
}

; Other files may count on the originals.
; CHECK: define void @exported(
; CHECK: define weak_odr void @instance() {{.*}} comdat
define void @exported() noinline {
  call void @elsewhere()
  ret void
}

$instance = comdat any
define linkonce_odr void @instance() noinline comdat {
  call void @instance()
  ret void
}

define weak void @replaceable() noinline {
  ret void
}

declare void @elsewhere()

; CHECK: define internal void @exported.specialized(
; CHECK: define internal void @instance.specialized() #{{[0-9]+}} {
; CHECK-NEXT: call void @instance.specialized()

!llvm.module.flags = !{!0}
!0 = !{i32 7, !"gpu-relocatable", i32 1}
