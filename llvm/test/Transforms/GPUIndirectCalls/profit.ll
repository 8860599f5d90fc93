; Which calls are promoted, which targets are left out, and what the remarks say.
; REQUIRES: amdgpu-registered-target, nvptx-registered-target

; DEFINE: %{opt} = opt -passes=gpu-indirect-calls -disable-output %s \
; DEFINE:   -pass-remarks=gpu-indirect-calls -pass-remarks-missed=gpu-indirect-calls
; DEFINE: %{check} = FileCheck %s --implicit-check-not=remark: --match-full-lines
; RUN: %{opt} -mtriple=amdgcn-amd-amdhsa -amdgpu-inline-max-indirect-targets=3 2>&1 | %{check}
; RUN: %{opt} -mtriple=nvptx64-nvidia-cuda -nvptx-inline-max-indirect-targets=3 2>&1 | %{check}
; RUN: %{opt} -mtriple=amdgcn-amd-amdhsa -amdgpu-inline-max-indirect-targets=0 2>&1 | count 0
; RUN: %{opt} -mtriple=nvptx64-nvidia-cuda -nvptx-inline-max-indirect-targets=0 2>&1 | count 0

define void @a() { ret void }
define void @b() { ret void }
define void @c() { ret void }
define void @d() { ret void }
define void @takes_int(i32) { ret void }
define fastcc void @fast() { ret void }
define void @by_value(ptr byval(i32)) { ret void }
define void @kept() noinline { ret void }
define weak void @replaceable() { ret void }
declare void @elsewhere()

; CHECK: {{.*}} indirect call not promoted: it has more than 3 targets
define void @four(ptr %f) {
  call void %f(), !callees !{ptr @a, ptr @b, ptr @c, ptr @d}
  ret void
}

; CHECK-COUNT-3: {{.*}} indirect call not promoted: it cannot be copied
define void @single(ptr %f) {
  call void %f() noduplicate, !callees !{ptr @a, ptr @b}
  call void %f() [ "kcfi"(i32 1) ], !callees !{ptr @a, ptr @b}
  musttail call void %f(ptr %f), !callees !{ptr @single}
  ret void
}

define void @unoptimized(ptr %f) noinline optnone {
  call void %f(), !callees !{ptr @a}
  ret void
}

; The last of these calls has one possible target, and needs no test.
; CHECK: {{.*}} indirect call not promoted: tests would add code
; CHECK: {{.*}} indirect call not promoted: tests would add code; the set is open because other code may derive from the class
define void @small(ptr %f) optsize {
  call void %f(), !callees !{ptr @a, ptr @b}
  call void %f(), !vtable.slot !{i64 0, !"Shape"}
  call void %f(), !callees !{ptr @d}
  ret void
}

; CHECK: {{.*}} indirect call not promoted: no target is worth a test; the set is open because a target has another signature
define void @hidden_copy(ptr %f) {
  call void %f(ptr %f), !callees !{ptr @by_value}
  ret void
}

; CHECK: {{.*}} indirect call promoted to 'd'
; CHECK: {{.*}} indirect call promoted to 'a', 'b', 'c'
define void @three(ptr %f) {
  call void %f(), !callees !{ptr @c, ptr @a, ptr @b}
  ret void
}

; CHECK: {{.*}} indirect call promoted to 'a'; it stays as the last case because a target has another signature
define void @signatures(ptr %f) {
  call void %f(), !callees !{ptr @a, ptr @takes_int, ptr @fast}
  ret void
}

; A closed set loses its indirect call even if nothing inlines.
; CHECK: {{.*}} indirect call promoted to 'elsewhere', 'kept', 'replaceable'
define void @closed(ptr %f) {
  call void %f(), !callees !{ptr @kept, ptr @replaceable, ptr @elsewhere}
  ret void
}

@vtable1 = constant [3 x ptr] [ptr @a, ptr @elsewhere, ptr @list], !type !{i64 0, !"Shape"}
@vtable2 = constant [3 x ptr] [ptr @kept, ptr @b, ptr @tree], !type !{i64 0, !"Shape"}
@vtable3 = constant [3 x ptr] [ptr @replaceable, ptr @b, ptr @c], !type !{i64 0, !"Shape"}

; CHECK: {{.*}} indirect call promoted to 'a'; it stays as the last case because other code may derive from the class
; CHECK: {{.*}} indirect call promoted to 'b'; it stays as the last case because other code may derive from the class
; CHECK: {{.*}} indirect call promoted to 'c', 'tree', 'list'; it stays as the last case because other code may derive from the class
define void @open(ptr %f) {
  call void %f(), !vtable.slot !{i64 0, !"Shape"}
  call void %f(), !vtable.slot !{i64 8, !"Shape"}
  call void %f(), !vtable.slot !{i64 16, !"Shape"}
  ret void
}

; Neither of these is made to call itself or the other, even through a helper.
; CHECK-COUNT-2: {{.*}} indirect call promoted to 'c'; it stays as the last case because other code may derive from the class
@child = global ptr null

define void @list() {
  %f = load ptr, ptr @child
  call void %f(), !vtable.slot !{i64 16, !"Shape"}
  ret void
}

define void @tree() {
  call void @visit()
  ret void
}

define void @visit() {
  %f = load ptr, ptr @child
  call void %f(), !vtable.slot !{i64 16, !"Shape"}
  ret void
}

; CHECK: {{.*}} indirect call promoted to 'a', 'closed_cycle'
define void @closed_cycle() {
  %f = load ptr, ptr @child
  call void %f(), !callees !{ptr @closed_cycle, ptr @a}
  ret void
}
