; In code for linking, ptxas puts a caller's registers on top of those of a callee
; that is not weak. So the copy of a weak function is weak too, under a name that
; no other module has.

; REQUIRES: nvptx-registered-target
; DEFINE: %{opt} = opt -S -mtriple=nvptx64-nvidia-cuda -passes=gpu-specialize-calls
; RUN: %{opt} < %s > %t.ll
; RUN: sed 's/i32 %old, 1/i32 %old, 2/' %s | %{opt} >> %t.ll
; RUN: FileCheck %s < %t.ll
; RUN: %{opt} %s | llc | FileCheck %s --check-prefix=PTX

; The name does not depend on where the source lies.
; RUN: %{opt} < %s | grep define > %t.stdin
; RUN: %{opt} %s | grep define | diff - %t.stdin

; The copy stays local under launch bounds, and if it uses its module's own state
; or the address of a local function.
; RUN: sed 's/ptr %out) {/ptr %out) "nvvm.maxnreg"="32" {/' %s | %{opt} | FileCheck %s --check-prefix=LOCAL
; RUN: sed 's/^@count = /&internal /' %s | %{opt} | FileCheck %s --check-prefix=LOCAL
; RUN: sed 's/i32 %old, ptr @count/ptr @hook, ptr @count/' %s | %{opt} | FileCheck %s --check-prefix=LOCAL
; LOCAL: define internal {{.*}} @nested.specialized
; LOCAL-NOT: $specialized

; A constant whose address does not matter is the same in every module.
; RUN: sed 's/i32 %old, ptr @count/ptr @table, ptr @count/' %s | %{opt} | FileCheck %s --check-prefix=WEAK
; WEAK: define linkonce_odr {{.*}} @"nested$specialized0_

@count = global i64 0
@table = internal unnamed_addr constant i32 7

define internal void @hook() {
  ret void
}

; CHECK: define linkonce_odr {{.*}} @"nested$specialized0_[[HASH:[0-9A-F]{40}]]"(i32
; PTX: .weak .func {{.*}} nested$specialized0_
define linkonce_odr void @nested(ptr %p) noinline {
  %old = load i32, ptr %p
  %new = add i32 %old, 1
  store i32 %old, ptr @count
  store i32 %new, ptr %p
  ret void
}

; A local function was never weak.
; CHECK: define internal { i32 } @local.specialized(i32
define internal void @local(ptr %p) noinline {
  %old = load i32, ptr %p
  %new = mul i32 %old, 3
  store i32 %new, ptr %p
  ret void
}

; Only the kernel calls this one. Its original stays for other files, and needs
; no copy of @nested.
; CHECK: define internal {{.*}} @outer.specialized(i32
; CHECK: define weak_odr void @outer(
; CHECK-NEXT: call void @nested(
define linkonce_odr void @outer(ptr %p) noinline {
  call void @nested(ptr %p)
  call void @local(ptr %p)
  ret void
}

define ptx_kernel void @kernel(i32 %x, ptr %out) {
  %a = alloca i32
  store i32 %x, ptr %a
  call void @outer(ptr %a)
  %result = load i32, ptr %a
  store i32 %result, ptr %out
  ret void
}

; The second module has another body, and so another name.
; CHECK: "gpu-relocatable"
; CHECK-NOT: [[HASH]]
; CHECK: "gpu-relocatable"
!llvm.module.flags = !{!0}
!0 = !{i32 7, !"gpu-relocatable", i32 1}
