; Whether a call is specialized depends on that call alone. Calls with the same
; plan share a private version, and the original stays for whatever needs it.

; REQUIRES: amdgpu-registered-target, nvptx-registered-target
; DEFINE: %{amdgpu} = opt -S -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -passes=gpu-specialize-calls
; DEFINE: %{nvptx} = opt -S -mtriple=nvptx64-nvidia-cuda -passes=gpu-specialize-calls
; RUN: sed s/amdgpu_kernel/ptx_kernel/ %s > %t.nvptx.ll
; RUN: %{amdgpu} %s | FileCheck %s --check-prefixes=CHECK,ALONE
; RUN: %{nvptx} %t.nvptx.ll | FileCheck %s --check-prefixes=CHECK,ALONE

; In code for a linker, another file may count on a template instance.
; RUN: echo '!llvm.module.flags = !{!0} !0 = !{i32 7, !"gpu-relocatable", i32 1}' > %t.flag
; RUN: cat %t.nvptx.ll %t.flag | %{nvptx} | FileCheck %s --check-prefix=LINKED

$template = comdat any
$inline_function = comdat any
@slot = external global ptr

; One version serves both kernels that pass a local. A third passes global
; memory, which changes nothing for those two.
; CHECK-LABEL: define internal { i32 } @shared.specialized(i32 %0)
; CHECK-NOT: define {{.*}} @shared.specialized
; CHECK: define internal void @shared(ptr addrspace(1) %p)
define internal void @shared(ptr %p) noinline {
  %x = load i32, ptr %p
  %y = mul i32 %x, %x
  store i32 %y, ptr %p
  ret void
}

; CHECK-LABEL: void @first(
; CHECK-NEXT: call { i32 } @shared.specialized(i32 %x)
define amdgpu_kernel void @first(i32 %x) {
  %a = alloca i32, addrspace(5)
  %p = addrspacecast ptr addrspace(5) %a to ptr
  store i32 %x, ptr %p
  call void @shared(ptr %p)
  ret void
}

; CHECK-LABEL: void @second(
; CHECK-NEXT: call { i32 } @shared.specialized(i32 %x)
define amdgpu_kernel void @second(i32 %x) {
  %a = alloca i32, addrspace(5)
  %p = addrspacecast ptr addrspace(5) %a to ptr
  store i32 %x, ptr %p
  call void @shared(ptr %p)
  ret void
}

; CHECK-LABEL: void @third(
; CHECK: call void @shared(ptr addrspace(1)
define amdgpu_kernel void @third(ptr addrspace(1) %global) {
  %p = addrspacecast ptr addrspace(1) %global to ptr
  call void @shared(ptr %p)
  ret void
}

; A function that is not static keeps its definition, for other files.
; CHECK-LABEL: define internal { i32 } @exported.specialized()
; CHECK: define protected void @exported(ptr addrspace(5) %p)
; CHECK-NEXT: store i32 1
define protected void @exported(ptr addrspace(5) %p) noinline {
  store i32 1, ptr addrspace(5) %p
  ret void
}

; A template instance that nothing else can need goes.
; ALONE: define internal { i32 } @template.specialized() #{{[0-9]+}} {
; ALONE-NOT: @template(
; LINKED: define internal { i32 } @template.specialized(
; LINKED: define weak_odr void @template(ptr addrspace(5) %p)
define linkonce_odr void @template(ptr addrspace(5) %p) noinline comdat {
  store i32 1, ptr addrspace(5) %p
  ret void
}

; Each file that calls an inline function defines it, so this one goes anyway.
; CHECK-LABEL: define internal { i32 } @inline_function.specialized()
; CHECK-NOT: @inline_function(
; LINKED: define internal { i32 } @inline_function.specialized(
; LINKED-NOT: @inline_function(
define linkonce_odr void @inline_function(ptr addrspace(5) %p) noinline inlinehint comdat {
  store i32 1, ptr addrspace(5) %p
  ret void
}

; An explicit instantiation stays.
; CHECK-LABEL: define internal { i32 } @instantiated.specialized()
; CHECK: define weak_odr void @instantiated(ptr addrspace(5) %p)
define weak_odr void @instantiated(ptr addrspace(5) %p) noinline {
  store i32 1, ptr addrspace(5) %p
  ret void
}

; Calls through its address get the original.
; CHECK-LABEL: define internal { i32 } @address_taken.specialized()
; CHECK: define internal void @address_taken(ptr addrspace(5) %p)
define internal void @address_taken(ptr addrspace(5) %p) noinline {
  store i32 1, ptr addrspace(5) %p
  ret void
}

; A second copy of a label would not assemble.
; CHECK-NOT: @defines_label.specialized
; CHECK-LABEL: define void @defines_label(ptr
define void @defines_label(ptr addrspace(5) %p) noinline {
  call void asm sideeffect "// first\0A  again:", ""()
  store i32 1, ptr addrspace(5) %p
  ret void
}

; PTX has two colons in the names of some instructions, which are no labels.
; CHECK-LABEL: define internal { i32 } @other_asm.specialized()
define void @other_asm(ptr addrspace(5) %p) noinline {
  call void asm sideeffect "fence.proxy.async.shared::cta;", ""()
  store i32 1, ptr addrspace(5) %p
  ret void
}

; CHECK-LABEL: void @linkages(
; CHECK-NEXT: %labelled = alloca
; CHECK-NEXT: store ptr @address_taken, ptr @slot
; CHECK-COUNT-6: call { i32 } @{{.*}}.specialized()
; CHECK: call void @defines_label(
define amdgpu_kernel void @linkages() {
  %a = alloca i32, addrspace(5)
  %labelled = alloca i32, addrspace(5)
  store ptr @address_taken, ptr @slot
  call void @exported(ptr addrspace(5) %a)
  call void @template(ptr addrspace(5) %a)
  call void @inline_function(ptr addrspace(5) %a)
  call void @instantiated(ptr addrspace(5) %a)
  call void @address_taken(ptr addrspace(5) %a)
  call void @other_asm(ptr addrspace(5) %a)
  call void @defines_label(ptr addrspace(5) %labelled)
  ret void
}
