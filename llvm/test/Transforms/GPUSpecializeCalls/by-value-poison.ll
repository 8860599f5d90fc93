; A field may be poison while its neighbor is in use. A piece that holds both is
; frozen byte by byte, or the neighbor would become poison too.

; REQUIRES: amdgpu-registered-target, nvptx-registered-target
; DEFINE: %{opt} = opt -S -passes=gpu-specialize-calls
; RUN: %{opt} -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a %s | FileCheck %s
; RUN: %{opt} -mtriple=nvptx64-nvidia-cuda %s | FileCheck %s

; With the calls then inlined, the neighbor still has its value.
; RUN: %{opt} -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a %s | sed s/noinline/alwaysinline/ \
; RUN:   | opt -S -O2 | FileCheck %s --check-prefix=VALUE

; The callee may write all four bytes at once, or hand them back untouched.
define internal void @may_clear(ptr addrspace(5) %p, i1 %c) noinline {
  br i1 %c, label %then, label %done
then:
  store i32 0, ptr addrspace(5) %p
  br label %done
done:
  ret void
}

; CHECK-LABEL: define i16 @written_in_halves(
; CHECK: freeze <4 x i8>
; CHECK: call { i32 } @may_clear(
; VALUE-LABEL: @written_in_halves(
; VALUE: select i1 %c, i16 0, i16 42
define i16 @written_in_halves(i1 %c) {
  %a = alloca { i16, i16 }, align 4, addrspace(5)
  %second = getelementptr i8, ptr addrspace(5) %a, i32 2
  store i16 42, ptr addrspace(5) %a
  store i16 poison, ptr addrspace(5) %second
  call void @may_clear(ptr addrspace(5) %a, i1 %c)
  %first = load i16, ptr addrspace(5) %a
  ret i16 %first
}

; A piece that is written whole is poison whole or not at all.
; CHECK-LABEL: define i32 @written_whole(
; CHECK-NEXT: call { i32 } @may_clear(i32 %x, i1 %c)
define i32 @written_whole(i32 %x, i1 %c) {
  %a = alloca i32, addrspace(5)
  store i32 %x, ptr addrspace(5) %a
  call void @may_clear(ptr addrspace(5) %a, i1 %c)
  %y = load i32, ptr addrspace(5) %a
  ret i32 %y
}

; The callee's own load would have seen the same poison.
define internal float @reads_whole(ptr addrspace(5) %p) noinline {
  %x = load float, ptr addrspace(5) %p
  ret float %x
}
; CHECK-LABEL: define float @read_whole(
; CHECK-NOT: freeze
; CHECK: call float @reads_whole(float
define float @read_whole(i16 %x, i16 %y) {
  %a = alloca { i16, i16 }, align 4, addrspace(5)
  %second = getelementptr i8, ptr addrspace(5) %a, i32 2
  store i16 %x, ptr addrspace(5) %a
  store i16 %y, ptr addrspace(5) %second
  %both = call float @reads_whole(ptr addrspace(5) %a)
  ret float %both
}

; An integer may be InstCombine's copy of a struct.
define internal void @copies_as_integer(ptr addrspace(5) %p, ptr %to) noinline {
  %both = load i32, ptr addrspace(5) %p
  store i32 %both, ptr %to
  ret void
}
; The same where the fields travel apart.
define internal i16 @copies_and_reads(ptr addrspace(5) %p, ptr %to) noinline {
  %both = load i32, ptr addrspace(5) %p
  store i32 %both, ptr %to
  %first = load i16, ptr addrspace(5) %p
  ret i16 %first
}
; The high half of %one is frozen poison, so it may be anything.
; CHECK-LABEL: define i16 @copied_as_integer(
; VALUE-LABEL: @copied_as_integer(
; VALUE-NEXT: store i32 {{[0-9]+}}, ptr %one
; VALUE-NEXT: store i32 42, ptr %other
; VALUE-NEXT: ret i16 42
define i16 @copied_as_integer(ptr %one, ptr %other) {
  %a = alloca { i16, i16 }, align 4, addrspace(5)
  %second = getelementptr i8, ptr addrspace(5) %a, i32 2
  store i16 42, ptr addrspace(5) %a
  store i16 poison, ptr addrspace(5) %second
  call void @copies_as_integer(ptr addrspace(5) %a, ptr %one)
  %low = load i16, ptr %one
  call i16 @copies_and_reads(ptr addrspace(5) %a, ptr %other)
  ret i16 %low
}

; A memcpy keeps each byte apart, on the way in and on the way out.
; CHECK-LABEL: define internal { i32 } @copies(i32 %0)
; CHECK: freeze <4 x i8>
define internal void @copies(ptr addrspace(5) %to, ptr addrspace(5) %from) noinline {
  call void @llvm.memcpy(ptr addrspace(5) %to, ptr addrspace(5) %from, i32 4, i1 false)
  ret void
}
; CHECK-LABEL: define i16 @copied(
; CHECK: freeze <4 x i8>
; VALUE-LABEL: @copied(
; VALUE-NEXT: ret i16 42
define i16 @copied() {
  %a = alloca { i16, i16 }, align 4, addrspace(5)
  %b = alloca { i16, i16 }, align 4, addrspace(5)
  %second = getelementptr i8, ptr addrspace(5) %a, i32 2
  store i16 42, ptr addrspace(5) %a
  store i16 poison, ptr addrspace(5) %second
  call void @copies(ptr addrspace(5) %b, ptr addrspace(5) %a)
  %first = load i16, ptr addrspace(5) %b
  ret i16 %first
}

; A whole struct is loaded and stored field by field, poison and all.
define internal void @assigns(ptr addrspace(5) %to, ptr addrspace(5) %from) noinline {
  %all = load { i16, i16 }, ptr addrspace(5) %from
  store { i16, i16 } %all, ptr addrspace(5) %to
  ret void
}
; CHECK-LABEL: define i16 @assigned(
; CHECK: freeze <4 x i8>
; VALUE-LABEL: @assigned(
; VALUE-NEXT: ret i16 42
define i16 @assigned() {
  %a = alloca { i16, i16 }, align 4, addrspace(5)
  %b = alloca { i16, i16 }, align 4, addrspace(5)
  %second = getelementptr i8, ptr addrspace(5) %a, i32 2
  store i16 42, ptr addrspace(5) %a
  store i16 poison, ptr addrspace(5) %second
  call void @assigns(ptr addrspace(5) %b, ptr addrspace(5) %a)
  %first = load i16, ptr addrspace(5) %b
  ret i16 %first
}

; The call no longer hides the float, so its conversion folds. Frozen, that does
; not spoil the integer in which the pair is copied.
define internal void @counts(ptr addrspace(5) %p) noinline {
  %old = load i32, ptr addrspace(5) %p
  %new = add i32 %old, 1
  store i32 %new, ptr addrspace(5) %p
  ret void
}

; VALUE-LABEL: @converts_out_of_range(
; VALUE-NEXT: store i64 42, ptr %out
define void @converts_out_of_range(ptr %out) {
  %state = alloca { i32, float }, align 4, addrspace(5)
  %huge = getelementptr i8, ptr addrspace(5) %state, i32 4
  store i32 0, ptr addrspace(5) %state
  store float 0x4630000000000000, ptr addrspace(5) %huge
  call void @counts(ptr addrspace(5) %state)
  %float = load float, ptr addrspace(5) %huge
  %lost = fptoui float %float to i32
  %wide = zext i32 %lost to i64
  %high = shl i64 %wide, 32
  %both = or i64 %high, 42
  store i64 %both, ptr %out
  ret void
}

; A union of a pointer and two integers is copied as an integer, by a callee that
; takes it byval.
define internal void @copies_union(ptr addrspace(5) byval([2 x i32]) align 8 %u, ptr %out, i1 %is_pointer) noinline {
  br i1 %is_pointer, label %pointer, label %copy
pointer:
  %p = load ptr, ptr addrspace(5) %u
  store i32 0, ptr %p
  ret void
copy:
  %both = load i64, ptr addrspace(5) %u
  store i64 %both, ptr %out
  ret void
}

define internal void @hands_on(ptr addrspace(5) %u, ptr %out, i1 %is_pointer) noinline {
  call void @copies_union(ptr addrspace(5) byval([2 x i32]) align 8 %u, ptr %out, i1 %is_pointer)
  store volatile i32 0, ptr %out
  ret void
}

; CHECK-LABEL: define void @through_byval(
; CHECK: freeze <8 x i8>
; CHECK: call void @hands_on(
define void @through_byval(ptr %out, i1 %is_pointer, i32 %maybe_poison) {
  %u = alloca [2 x i32], align 8, addrspace(5)
  %second = getelementptr i8, ptr addrspace(5) %u, i32 4
  store i32 42, ptr addrspace(5) %u
  store i32 %maybe_poison, ptr addrspace(5) %second
  call void @hands_on(ptr addrspace(5) %u, ptr %out, i1 %is_pointer)
  ret void
}

define internal i32 @converts({ float, i32 } %s) {
  %f = extractvalue { float, i32 } %s, 0
  %lost = fptoui float %f to i32
  ret i32 %lost
}

; The same where the conversion is in a last call, which is then inlined.
; CHECK-LABEL: define void @converts_when_inlined(
; CHECK: store i64 42, ptr %out
define void @converts_when_inlined(ptr %out) {
  %state = alloca { i32, float }, align 4, addrspace(5)
  %huge = getelementptr i8, ptr addrspace(5) %state, i32 4
  store i32 0, ptr addrspace(5) %state
  store float 0x4630000000000000, ptr addrspace(5) %huge
  call void @counts(ptr addrspace(5) %state)
  %float = load float, ptr addrspace(5) %huge
  %s = insertvalue { float, i32 } zeroinitializer, float %float, 0
  %lost = call i32 @converts({ float, i32 } %s)
  %wide = zext i32 %lost to i64
  %high = shl i64 %wide, 32
  %both = or i64 %high, 42
  store i64 %both, ptr %out
  ret void
}
