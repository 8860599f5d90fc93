; Which functions a call may reach, and when that set is known to be complete.
; REQUIRES: amdgpu-registered-target, nvptx-registered-target

; With a limit of 3, the functions of type void() are too many to guess at, so
; a call of that type changes only if its own targets are found.
; DEFINE: %{opt} = opt -passes=gpu-indirect-calls -S %s
; DEFINE: %{check} = FileCheck %s --implicit-check-not="call void"
; RUN: %{opt} -mtriple=amdgcn-amd-amdhsa -amdgpu-inline-max-indirect-targets=3 | %{check}
; RUN: %{opt} -mtriple=nvptx64-nvidia-cuda -nvptx-inline-max-indirect-targets=3 | %{check}

@ab = constant [2 x ptr] [ptr @a, ptr @b]
@cd = constant [2 x ptr] [ptr @c, ptr @d]
@holes = constant [5 x ptr] [ptr null, ptr @a, ptr @__cxa_pure_virtual, ptr @__cxa_deleted_virtual, ptr poison]
@rows = constant [2 x [3 x ptr]] [[3 x ptr] [ptr @c, ptr @a, ptr @d], [3 x ptr] [ptr @c, ptr @b, ptr @d]]
@number = constant [2 x ptr] [ptr @a, ptr inttoptr (i64 64 to ptr)]
@variable = internal global [2 x ptr] [ptr @a, ptr @b]
@weak = weak constant [2 x ptr] [ptr @a, ptr @b]
@from_host = externally_initialized constant [2 x ptr] [ptr @a, ptr @b]
@inline = linkonce_odr constant [2 x ptr] [ptr @a, ptr @local]
@far = addrspace(1) constant [2 x ptr] [ptr @a, ptr @b]
@hook = global ptr @takes_int

declare void @__cxa_pure_virtual()
declare void @__cxa_deleted_virtual()

define void @a() { ret void }
define void @b() { ret void }
define void @c() { ret void }
define void @d() { ret void }
define internal void @local() { ret void }
define void @takes_int(i32) { ret void }
define void @address_not_taken(i32) { ret void }

; CHECK-LABEL: @table(
; CHECK: call void @a()
; CHECK: call void @b()
define void @table(i64 %i) {
  %slot = getelementptr inbounds ptr, ptr @ab, i64 %i
  %f = load ptr, ptr %slot
  call void %f()
  ret void
}

; CHECK-LABEL: @table_from_one(
; CHECK: call void @a()
; CHECK: call void @b()
define void @table_from_one(i64 %i) {
  %next = getelementptr ptr, ptr addrspacecast (ptr addrspace(1) @far to ptr), i64 %i
  %slot = getelementptr i8, ptr %next, i64 -8
  %f = load ptr, ptr %slot
  call void %f()
  ret void
}

; CHECK-LABEL: @entries_that_cannot_be_called(
; CHECK: call void @a()
define void @entries_that_cannot_be_called(i64 %i) {
  %slot = getelementptr inbounds ptr, ptr @holes, i64 %i
  %f = load ptr, ptr %slot
  call void %f()
  ret void
}

; CHECK-LABEL: @one_column(
; CHECK: call void @a()
; CHECK: call void @b()
define void @one_column(i64 %i) {
  %slot = getelementptr inbounds [3 x ptr], ptr @rows, i64 %i, i64 1
  %f = load ptr, ptr %slot
  call void %f()
  ret void
}

; A multiple of 24 that wraps can be any multiple of 8, which makes four targets.
; CHECK-LABEL: @index_may_wrap(
; CHECK: call void %f()
define void @index_may_wrap(i64 %i) {
  %slot = getelementptr [3 x ptr], ptr @rows, i64 %i, i64 1
  %f = load ptr, ptr %slot
  call void %f()
  ret void
}

; CHECK-LABEL: @offset_too_large_to_sum(
; CHECK: call void %f()
define void @offset_too_large_to_sum(i64 %i) {
  %next = getelementptr ptr, ptr @ab, i64 %i
  %slot = getelementptr i8, ptr %next, i64 1073741824
  %f = load ptr, ptr %slot
  call void %f()
  ret void
}

; CHECK-LABEL: @either_table(
; CHECK: call void @b()
; CHECK: call void @d()
define void @either_table(i1 %which) {
  %table = select i1 %which, ptr @ab, ptr @cd
  %slot = getelementptr inbounds i8, ptr %table, i64 8
  %f = load ptr, ptr %slot
  call void %f()
  ret void
}

; CHECK-LABEL: @entry_is_no_function(
; CHECK: call void @a()
; CHECK: call void %f()
define void @entry_is_no_function(i64 %i) {
  %slot = getelementptr inbounds ptr, ptr @number, i64 %i
  %f = load ptr, ptr %slot
  call void %f()
  ret void
}

; CHECK-LABEL: @tables_that_may_change(
; CHECK: call void %f()
; CHECK: call void %g()
; CHECK: call void %h()
; CHECK: call void %v()
define void @tables_that_may_change() {
  %f = load ptr, ptr @variable
  call void %f()
  %g = load ptr, ptr @weak
  call void %g()
  %h = load ptr, ptr @from_host
  call void %h()
  %v = load volatile ptr, ptr @ab
  call void %v()
  ret void
}

; Another file's copy of the table would have the same @a, but its own @local.
; CHECK-LABEL: @table_in_many_files(
; CHECK: call void @a()
; CHECK: call void @local()
; CHECK: call void %g()
define void @table_in_many_files() {
  %f = load ptr, ptr @inline
  call void %f()
  %g = load ptr, ptr getelementptr (i8, ptr @inline, i64 8)
  call void %g()
  ret void
}

; The search goes round the loop until it gives up, and forgets what it found.
; CHECK-LABEL: @search_gives_up(
; CHECK: call void %f()
define void @search_gives_up(ptr %other, i1 %again) {
entry:
  br label %loop
loop:
  %slot = phi ptr [ @ab, %entry ], [ %next, %loop ]
  %f = load ptr, ptr %slot
  call void %f()
  %next = select i1 %again, ptr %slot, ptr %other
  br label %loop
}

; CHECK-LABEL: @select_and_phi(
; CHECK: call void @a()
; CHECK: call void @b()
define void @select_and_phi(i1 %which) {
entry:
  br label %loop
loop:
  %f = phi ptr [ @a, %entry ], [ %next, %loop ]
  call void %f()
  %next = select i1 %which, ptr %f, ptr @b
  br label %loop
}

; CHECK-LABEL: @select_of_unknown(
; CHECK: call void @a()
; CHECK: call void %f()
define void @select_of_unknown(i1 %which, ptr %other) {
  %f = select i1 %which, ptr @a, ptr %other
  call void %f()
  ret void
}

; CHECK-LABEL: @local_argument(
; CHECK: call void @a()
; CHECK: call void @b()
define internal i8 @local_argument(ptr %f) {
  call void %f()
  ret i8 0
}

; CHECK-LABEL: @external_argument(
; CHECK: call void %f()
define i8 @external_argument(ptr %f) {
  call void %f()
  ret i8 0
}

; CHECK-LABEL: @argument_of_escaped(
; CHECK: call void @a()
; CHECK: call void %f()
define internal i8 @argument_of_escaped(ptr %f) {
  call void %f()
  ret i8 0
}

define ptr @pass_arguments() {
  call i8 @local_argument(ptr @a)
  call i8 @local_argument(ptr @b)
  call i8 @external_argument(ptr @a)
  call i8 @argument_of_escaped(ptr @a)
  ret ptr @argument_of_escaped
}

; The host calls a kernel whatever its linkage.
; CHECK-LABEL: @kernel_argument(
; CHECK: call void @a()
; CHECK: call void %f()
define internal ptx_kernel void @kernel_argument(i1 %which, ptr %other) {
  %f = select i1 %which, ptr @a, ptr %other
  call void %f()
  ret void
}

; CHECK-LABEL: @listed_callees(
; CHECK: call void @c()
; CHECK: call void @d()
define void @listed_callees(ptr %f) {
  call void %f(), !callees !{ptr @c, ptr @d}
  ret void
}

; CHECK-LABEL: @guess_by_type(
; CHECK: call void @takes_int(i32 1)
; CHECK: call void %f(i32 1)
define void @guess_by_type(ptr %f) {
  call void %f(i32 1)
  ret void
}

; The first vtable has a second base, whose slots begin at 24.
@private1 = internal constant [5 x ptr] [ptr null, ptr @c, ptr @a, ptr @d, ptr @c], !type !{i64 8, !0}, !type !{i64 24, !1}
@private2 = internal constant [3 x ptr] [ptr null, ptr @c, ptr @b], !type !{i64 8, !0}
@public = internal constant [1 x ptr] [ptr @a], !type !{i64 0, !"Public"}
@imported = available_externally constant [1 x ptr] [ptr @a], !type !{i64 0, !2}

; CHECK-LABEL: @private_class(
; CHECK: call void @a()
; CHECK: call void @b()
; CHECK: call void @d()
define void @private_class(ptr %slot, ptr %other) {
  %f = load ptr, ptr %slot
  %g = load ptr, ptr %other
  call void %f(), !vtable.slot !{i64 8, !0}
  call void %g(), !vtable.slot !{i64 0, !1}
  ret void
}

; This may be a function whose vtable has gone.
; CHECK-LABEL: @private_class_folded(
; CHECK: call void @d()
; CHECK: call void %f()
define void @private_class_folded(ptr %f) {
  call void %f(), !vtable.slot !{i64 0, !1}
  ret void
}

; CHECK-LABEL: @public_class(
; CHECK: call void @a()
; CHECK: call void %f()
define void @public_class(ptr %slot) {
  %f = load ptr, ptr %slot
  call void %f(), !vtable.slot !{i64 0, !"Public"}
  ret void
}

; CHECK-LABEL: @imported_class(
; CHECK: call void @a()
; CHECK: call void %f()
define void @imported_class(ptr %slot) {
  %f = load ptr, ptr %slot
  call void %f(), !vtable.slot !{i64 0, !2}
  ret void
}

; CHECK-LABEL: @class_without_objects(
; CHECK: call void %f()
define void @class_without_objects(ptr %f) {
  call void %f(), !vtable.slot !{i64 0, !3}
  ret void
}

!0 = distinct !{}
!1 = distinct !{}
!2 = distinct !{}
!3 = distinct !{}
