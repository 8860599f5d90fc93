; A callee that is handed a generic pointer into a known address space uses that
; space's instructions. Both targets number the spaces alike: 1 is global, 3 is
; shared, 4 is constant and 5 is private.

; REQUIRES: amdgpu-registered-target, nvptx-registered-target
; DEFINE: %{amdgpu} = opt -S -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -passes=gpu-specialize-calls
; DEFINE: %{nvptx} = opt -S -mtriple=nvptx64-nvidia-cuda -passes=gpu-specialize-calls
; RUN: %{amdgpu} %s | FileCheck %s
; RUN: %{nvptx} %s | FileCheck %s
; RUN: %{amdgpu} %s -amdgpu-inline-no-rewrite=address-spaces | FileCheck %s --check-prefix=OFF
; RUN: %{nvptx} %s -nvptx-inline-no-rewrite=address-spaces | FileCheck %s --check-prefix=OFF

; The callee casts its parameter back, which later passes fold: the pipelines on
; AMDGPU, and the back end on NVPTX.
; DEFINE: %{pipeline} = opt -S -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a %s
; RUN: %{pipeline} -O2 | FileCheck %s --check-prefix=FOLDED
; RUN: %{pipeline} -passes='lto<O2>' | FileCheck %s --check-prefix=FOLDED
; RUN: %{nvptx} %s | llc -mcpu=sm_80 | FileCheck %s --check-prefix=PTX
; FOLDED: define {{.*}} @dense.specialized(
; FOLDED-NEXT: store i32 1, ptr addrspace({{[13]}}) %p
; PTX: st.global
; PTX: st.shared
; PTX: ld.const
; PTX: st.local

; Before gfx9, only a kernel can make a shared or private pointer generic.
; RUN: opt -S -mtriple=amdgcn-amd-amdhsa -mcpu=gfx803 -passes=gpu-specialize-calls %s | FileCheck %s --check-prefix=GFX8
; GFX8: define internal void @global(ptr addrspace(1) %p)
; GFX8: define internal void @shared(ptr %p)
; GFX8: define internal void @constant(ptr addrspace(4) %p)
; GFX8: define internal void @private(ptr %p)

; OFF-NOT: define internal {{.*}}addrspace

@sink = external global i32

; Each space in turn.
; CHECK-LABEL: define internal void @global(ptr addrspace(1) %p)
define internal void @global(ptr %p) noinline {
  store i32 1, ptr %p
  ret void
}
define void @calls_global(ptr addrspace(1) %known) {
  %p = addrspacecast ptr addrspace(1) %known to ptr
  call void @global(ptr %p)
  ret void
}

; CHECK-LABEL: define internal void @shared(ptr addrspace(3) %p)
define internal void @shared(ptr %p) noinline {
  store i32 1, ptr %p
  ret void
}
define void @calls_shared(ptr addrspace(3) %known) {
  %p = addrspacecast ptr addrspace(3) %known to ptr
  call void @shared(ptr %p)
  ret void
}

; CHECK-LABEL: define internal void @constant(ptr addrspace(4) %p)
define internal void @constant(ptr %p) noinline {
  %x = load i32, ptr %p
  store i32 %x, ptr @sink
  ret void
}
define void @calls_constant(ptr addrspace(4) %known) {
  %p = addrspacecast ptr addrspace(4) %known to ptr
  call void @constant(ptr %p)
  ret void
}

; CHECK-LABEL: define internal void @private(ptr addrspace(5) %p)
define internal void @private(ptr %p) noinline {
  store i32 1, ptr %p
  ret void
}
define void @calls_private(ptr addrspace(5) %known) {
  %p = addrspacecast ptr addrspace(5) %known to ptr
  call void @private(ptr %p)
  ret void
}

; No instruction stores to constant memory, even on a path that never runs.
; CHECK-LABEL: define internal void @stores_to_constant(ptr %p)
define internal void @stores_to_constant(ptr %p) noinline {
  store i32 1, ptr %p
  ret void
}
define void @calls_stores_to_constant(ptr addrspace(4) %known) {
  %p = addrspacecast ptr addrspace(4) %known to ptr
  call void @stores_to_constant(ptr %p)
  ret void
}

; Shared memory has atomics.
; CHECK-LABEL: define internal void @shared_atomic(ptr addrspace(3) %p)
define internal void @shared_atomic(ptr %p) noinline {
  atomicrmw add ptr %p, i32 1 monotonic
  ret void
}
define void @calls_shared_atomic(ptr addrspace(3) %known) {
  %p = addrspacecast ptr addrspace(3) %known to ptr
  call void @shared_atomic(ptr %p)
  ret void
}

; Private memory has none.
; CHECK-LABEL: define internal void @private_atomic(ptr %p)
define internal void @private_atomic(ptr %p) noinline {
  atomicrmw add ptr %p, i32 1 monotonic
  ret void
}
define void @calls_private_atomic(ptr addrspace(5) %known) {
  %p = addrspacecast ptr addrspace(5) %known to ptr
  call void @private_atomic(ptr %p)
  ret void
}

; Not even for loads.
; CHECK-LABEL: define internal void @private_atomic_load(ptr %p)
define internal void @private_atomic_load(ptr %p) noinline {
  %x = load atomic i32, ptr %p acquire, align 4
  ret void
}
define void @calls_private_atomic_load(ptr addrspace(5) %known) {
  %p = addrspacecast ptr addrspace(5) %known to ptr
  call void @private_atomic_load(ptr %p)
  ret void
}

; Nor has constant memory.
; CHECK-LABEL: define internal void @constant_atomic(ptr %p)
define internal void @constant_atomic(ptr %p) noinline {
  atomicrmw add ptr %p, i32 1 monotonic
  ret void
}
define void @calls_constant_atomic(ptr addrspace(4) %known) {
  %p = addrspacecast ptr addrspace(4) %known to ptr
  call void @constant_atomic(ptr %p)
  ret void
}

; Shared memory starts at address 0, so nonnull would no longer be true.
; CHECK-LABEL: define internal void @at_zero(ptr addrspace(3) noundef %p)
define internal void @at_zero(ptr noundef nonnull dereferenceable_or_null(4) %p) noinline {
  store i32 1, ptr %p
  ret void
}
define void @calls_at_zero(ptr addrspace(3) %known) {
  %p = addrspacecast ptr addrspace(3) %known to ptr
  call void @at_zero(ptr %p)
  ret void
}

; Both pointers that it may be are into one space.
; CHECK-LABEL: define internal void @either(ptr addrspace(3) %p)
define internal void @either(ptr %p) noinline {
  store i32 1, ptr %p
  ret void
}
define void @calls_either(ptr addrspace(3) %a, ptr addrspace(3) %b, i1 %c) {
  %first = addrspacecast ptr addrspace(3) %a to ptr
  %second = addrspacecast ptr addrspace(3) %b to ptr
  %p = select i1 %c, ptr %first, ptr %second
  call void @either(ptr %p)
  ret void
}

; These are into two.
; CHECK-LABEL: define internal void @mixed(ptr %p)
define internal void @mixed(ptr %p) noinline {
  store i32 1, ptr %p
  ret void
}
define void @calls_mixed(ptr addrspace(3) %a, ptr addrspace(1) %b, i1 %c) {
  %first = addrspacecast ptr addrspace(3) %a to ptr
  %second = addrspacecast ptr addrspace(1) %b to ptr
  %p = select i1 %c, ptr %first, ptr %second
  call void @mixed(ptr %p)
  ret void
}

; And one of these could be into any.
; CHECK-LABEL: define internal void @unknown(ptr %p)
define internal void @unknown(ptr %p) noinline {
  store i32 1, ptr %p
  ret void
}
define void @calls_unknown(ptr addrspace(3) %a, ptr %second, i1 %c) {
  %first = addrspacecast ptr addrspace(3) %a to ptr
  %p = select i1 %c, ptr %first, ptr %second
  call void @unknown(ptr %p)
  ret void
}

; A space goes on down a chain of calls.
; CHECK-LABEL: define internal void @inner(ptr addrspace(3) %p)
define internal void @inner(ptr %p) noinline {
  store i32 1, ptr %p
  ret void
}
define internal void @outer(ptr %p) noinline {
  %next = getelementptr i32, ptr %p, i64 1
  call void @inner(ptr %next)
  ret void
}

; One access is worth a copy of eight instructions, so each space gets one.
; CHECK-LABEL: define internal void @dense.specialized(ptr addrspace({{[13]}}) %p)
; CHECK: define internal void @dense(ptr addrspace({{[13]}}) %p)
define internal void @dense(ptr %p) noinline {
  store i32 1, ptr %p
  store volatile i32 0, ptr @sink
  store volatile i32 0, ptr @sink
  store volatile i32 0, ptr @sink
  store volatile i32 0, ptr @sink
  store volatile i32 0, ptr @sink
  store volatile i32 0, ptr @sink
  ret void
}

; It is not worth nine.
; CHECK-NOT: @sparse.specialized
; CHECK-LABEL: define internal void @sparse(ptr %p)
define internal void @sparse(ptr %p) noinline {
  store i32 1, ptr %p
  store volatile i32 0, ptr @sink
  store volatile i32 0, ptr @sink
  store volatile i32 0, ptr @sink
  store volatile i32 0, ptr @sink
  store volatile i32 0, ptr @sink
  store volatile i32 0, ptr @sink
  store volatile i32 0, ptr @sink
  ret void
}

define void @two_spaces(ptr addrspace(1) %a, ptr addrspace(3) %b) {
  %global = addrspacecast ptr addrspace(1) %a to ptr
  %shared = addrspacecast ptr addrspace(3) %b to ptr
  call void @outer(ptr %shared)
  call void @dense(ptr %global)
  call void @dense(ptr %shared)
  call void @sparse(ptr %global)
  call void @sparse(ptr %shared)
  ret void
}

; A global address is the same number when it is generic.
; CHECK-LABEL: define internal void @global_as_integer(ptr addrspace(1) %p)
define internal void @global_as_integer(ptr %p) noinline {
  store i32 1, ptr %p
  ret void
}
define void @calls_global_as_integer(ptr addrspace(1) %known) {
  %bits = ptrtoint ptr addrspace(1) %known to i64
  %p = inttoptr i64 %bits to ptr
  call void @global_as_integer(ptr %p)
  ret void
}

; A shared one is not, so this pointer is not into shared memory.
; CHECK-LABEL: define internal void @shared_as_integer(ptr %p)
define internal void @shared_as_integer(ptr %p) noinline {
  store i32 1, ptr %p
  ret void
}
define void @calls_shared_as_integer(ptr addrspace(3) %known) {
  %bits = ptrtoint ptr addrspace(3) %known to i64
  %p = inttoptr i64 %bits to ptr
  call void @shared_as_integer(ptr %p)
  ret void
}

; The callee has a cast of its own, which could then join two spaces that no
; instruction converts.
; CHECK-LABEL: define internal void @casts(ptr %p)
define internal void @casts(ptr %p) noinline {
  %shared = addrspacecast ptr %p to ptr addrspace(3)
  store i32 1, ptr addrspace(3) %shared
  ret void
}
define void @calls_casts(ptr addrspace(1) %known) {
  %p = addrspacecast ptr addrspace(1) %known to ptr
  call void @casts(ptr %p)
  ret void
}
