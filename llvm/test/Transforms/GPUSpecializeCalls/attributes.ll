; What attributes and marks say stays true when a signature changes.

; REQUIRES: amdgpu-registered-target, nvptx-registered-target
; DEFINE: %{opt} = opt -S -passes=gpu-specialize-calls
; RUN: %{opt} -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a %s | FileCheck %s
; RUN: %{opt} -mtriple=nvptx64-nvidia-cuda %s | FileCheck %s

@table = constant [4 x i32] [i32 2, i32 3, i32 5, i32 7]
declare void @opaque()

; Attributes of the old result go, and so does `returned`.
; CHECK-LABEL: define internal { i32, i32 } @returns_argument(i32 noundef %n)
define internal noundef i32 @returns_argument(ptr addrspace(5) noundef %p, i32 noundef returned %n) noinline {
  store i32 1, ptr addrspace(5) %p
  ret i32 %n
}

; With nothing to hand back, the result keeps its own. A piece may be undefined.
; CHECK-LABEL: define internal noundef i32 @only_reads(i32 %0)
define internal noundef i32 @only_reads(ptr addrspace(5) noundef %p) noinline {
  %x = load i32, ptr addrspace(5) %p
  ret i32 %x
}

; An sret parameter needs a function that returns nothing.
; CHECK-LABEL: define internal { i32 } @returns_in_memory(ptr %result)
define internal void @returns_in_memory(ptr sret(i32) %result, ptr addrspace(5) %p) noinline {
  store i32 1, ptr addrspace(5) %p
  ret void
}

; allocsize counts parameters that have moved.
; CHECK-LABEL: define internal { ptr, i32 } @allocates(i64 %bytes)
; CHECK-SAME: [[PLAIN:#[0-9]+]]
define internal ptr @allocates(ptr addrspace(5) %status, i64 %bytes) noinline allocsize(1) {
  store i32 0, ptr addrspace(5) %status
  ret ptr null
}

; CHECK-LABEL: define void @results(
; CHECK-NEXT: call { i32, i32 } @returns_argument(i32 noundef %n){{$}}
define void @results(ptr %out, i32 %n, i64 %bytes) {
  %a = alloca i32, addrspace(5)
  call noundef i32 @returns_argument(ptr addrspace(5) noundef %a, i32 noundef returned %n), !range !{i32 0, i32 9}
  call i32 @only_reads(ptr addrspace(5) %a)
  call void @returns_in_memory(ptr sret(i32) %out, ptr addrspace(5) %a)
  call ptr @allocates(ptr addrspace(5) %a, i64 %bytes)
  ret void
}

; The pointer that it loaded is now an argument, through which it writes.
; CHECK-LABEL: define internal void @writes_through(ptr %0)
; CHECK-SAME: [[WRITES:#[0-9]+]]
define internal void @writes_through(ptr addrspace(5) %p) noinline memory(write, argmem: read) {
  %q = load ptr, ptr addrspace(5) %p
  store i32 1, ptr %q
  ret void
}

; No piece is a pointer here, so nothing changes.
; CHECK-LABEL: define internal i32 @reads_integer(i32 %0)
; CHECK-SAME: [[READS:#[0-9]+]]
define internal i32 @reads_integer(ptr addrspace(5) %p) noinline memory(write, argmem: read) {
  %x = load i32, ptr addrspace(5) %p
  ret i32 %x
}

; The memory behind a constant is no longer an argument's.
; CHECK-LABEL: define internal i32 @looks_up(i64 %i)
; CHECK-SAME: [[LOOKS:#[0-9]+]]
define internal i32 @looks_up(ptr %table, i64 %i) noinline memory(argmem: read) {
  %at = getelementptr i32, ptr %table, i64 %i
  %x = load i32, ptr %at
  ret i32 %x
}

; The call's own attributes follow the callee's.
; CHECK-LABEL: define void @effects(
; CHECK: call void @writes_through(ptr %q) [[CALL:#[0-9]+]]
define void @effects(ptr %q, i32 %x, i64 %i) {
  %a = alloca ptr, addrspace(5)
  %b = alloca i32, addrspace(5)
  store ptr %q, ptr addrspace(5) %a
  store i32 %x, ptr addrspace(5) %b
  call void @writes_through(ptr addrspace(5) %a) memory(write, argmem: read)
  call i32 @reads_integer(ptr addrspace(5) %b)
  call i32 @looks_up(ptr @table, i64 %i)
  ret void
}

; Its pointer is now to a local of its own, which a tail call may not be handed.
; CHECK-LABEL: define internal { i32 } @had_tail_call(
; CHECK-NEXT: {{^}}  call void @opaque()
define internal void @had_tail_call(ptr addrspace(5) %p) noinline {
  tail call void @opaque()
  store i32 1, ptr addrspace(5) %p
  ret void
}

; A constant brings no local, so the mark stays.
; CHECK-LABEL: define internal i32 @keeps_tail_call()
; CHECK-NEXT: tail call void @opaque()
define internal i32 @keeps_tail_call(i32 %x) noinline {
  tail call void @opaque()
  ret i32 %x
}

define void @marks() {
  %a = alloca i32, addrspace(5)
  call void @had_tail_call(ptr addrspace(5) %a)
  call i32 @keeps_tail_call(i32 3)
  ret void
}

; modular-format counts parameters too.
; CHECK-LABEL: define internal i32 @formats(ptr %format)
; CHECK-SAME: [[PLAIN]]
define internal i32 @formats(ptr %format, i32 %x) noinline "modular-format"="printf,1,2,plain_formats,formats,float" {
  ret i32 %x
}
define void @calls_formats(ptr %format) {
  call i32 @formats(ptr %format, i32 3)
  ret void
}

; CHECK-DAG: attributes [[PLAIN]] = { noinline{{( "target-cpu"="gfx90a")?}} }
; CHECK-DAG: attributes [[WRITES]] = { noinline memory(write, argmem: readwrite){{( "target-cpu"="gfx90a")?}} }
; CHECK-DAG: attributes [[READS]] = { noinline memory(write, argmem: read){{( "target-cpu"="gfx90a")?}} }
; CHECK-DAG: attributes [[LOOKS]] = { noinline memory(read, inaccessiblemem: none{{.*}}){{( "target-cpu"="gfx90a")?}} }
; CHECK-DAG: attributes [[CALL]] = { memory(write, argmem: readwrite) }
