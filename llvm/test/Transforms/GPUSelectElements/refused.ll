; Which uses of a local allow the rewrite. Only the functions that are named in
; a check have a remark.

; REQUIRES: nvptx-registered-target
; RUN: opt -disable-output -mtriple=nvptx64 -passes=gpu-select-elements %s -pass-remarks-output=- \
; RUN:   | FileCheck %s --implicit-check-not=Function:

declare void @takes(ptr)

; The other cases differ from this one in a single respect.
; CHECK: Function: plain{{$}}
define void @plain(i64 %i) {
  %a = alloca [2 x i32]
  %at = getelementptr i32, ptr %a, i64 %i
  store i32 1, ptr %at
  %x = load i32, ptr %a
  ret void
}

; With no run-time index, the local is SROA's business.
define void @not_indexed(i64 %i) {
  %a = alloca [2 x i32]
  store i32 1, ptr %a
  ret void
}

; These accesses must happen as they are written.
define void @volatile(i64 %i) {
  %a = alloca [2 x i32]
  %at = getelementptr i32, ptr %a, i64 %i
  store i32 1, ptr %at
  %x = load volatile i32, ptr %at
  ret void
}

define void @atomic(i64 %i) {
  %a = alloca [2 x i32]
  %at = getelementptr i32, ptr %a, i64 %i
  store i32 1, ptr %at
  %x = load atomic i32, ptr %at monotonic, align 4
  ret void
}

define void @volatile_memset(i64 %i) {
  %a = alloca [2 x i32]
  %at = getelementptr i32, ptr %a, i64 %i
  store i32 1, ptr %at
  call void @llvm.memset(ptr %a, i8 0, i64 8, i1 true)
  ret void
}

; Only integers and floats of one or two registers are selected.
define void @narrow_elements(i64 %i) {
  %a = alloca [2 x i16]
  %at = getelementptr i16, ptr %a, i64 %i
  store i16 1, ptr %at
  ret void
}

define void @wide_elements(i64 %i) {
  %a = alloca [1 x i128]
  %at = getelementptr i128, ptr %a, i64 %i
  store i128 1, ptr %at
  ret void
}

; A pointer would lose its provenance if it were stored back as an integer.
define void @holds_pointer(i64 %i, ptr %p) {
  %a = alloca [2 x i64]
  %at = getelementptr i64, ptr %a, i64 %i
  store i64 1, ptr %at
  store ptr %p, ptr %a
  ret void
}

; Storing back 8 bytes would spread poison from one half to the other.
define void @two_sizes(i64 %i) {
  %a = alloca [2 x i64]
  %at = getelementptr i64, ptr %a, i64 %i
  store i64 1, ptr %at
  %x = load i32, ptr %a
  ret void
}

; With less alignment than its size, an access may straddle two elements.
define void @misaligned_access(i64 %i) {
  %a = alloca [2 x i32]
  %at = getelementptr i32, ptr %a, i64 %i
  store i32 1, ptr %at
  %x = load i32, ptr %at, align 2
  ret void
}

define void @misaligned_local(i64 %i) {
  %a = alloca [2 x i32], align 2
  %at = getelementptr i32, ptr %a, i64 %i
  store i32 1, ptr %at
  ret void
}

; These offsets and sizes are not known.
define void @scalable_access(i64 %i) {
  %a = alloca [2 x i32]
  %at = getelementptr i32, ptr %a, i64 %i
  store i32 1, ptr %at
  %x = load <vscale x 1 x i32>, ptr %a
  ret void
}

define void @scalable_offset(i64 %i) {
  %a = alloca [2 x i32]
  %at = getelementptr i32, ptr %a, i64 %i
  store i32 1, ptr %at
  %next = getelementptr <vscale x 1 x i32>, ptr %a, i64 1
  %x = load i32, ptr %next
  ret void
}

define void @unknown_length(i64 %i) {
  %a = alloca [2 x i32]
  %at = getelementptr i32, ptr %a, i64 %i
  store i32 1, ptr %at
  call void @llvm.memset(ptr %a, i8 0, i64 %i, i1 false)
  ret void
}

define void @indexed_memset(i64 %i) {
  %a = alloca [2 x i32]
  %at = getelementptr i32, ptr %a, i64 %i
  store i32 1, ptr %at
  call void @llvm.memset(ptr %at, i8 0, i64 4, i1 false)
  ret void
}

define void @unknown_count(i64 %i) {
  %a = alloca i32, i64 %i
  %at = getelementptr i32, ptr %a, i64 %i
  store i32 1, ptr %at
  ret void
}

; The address goes where it is not followed.
define void @passed(i64 %i) {
  %a = alloca [2 x i32]
  %at = getelementptr i32, ptr %a, i64 %i
  store i32 1, ptr %at
  call void @takes(ptr %a)
  ret void
}

define void @stored(i64 %i, ptr %p) {
  %a = alloca [2 x i32]
  %at = getelementptr i32, ptr %a, i64 %i
  store i32 1, ptr %at
  store ptr %a, ptr %p
  ret void
}

define void @chosen(i64 %i, ptr %p, i1 %c) {
  %a = alloca [2 x i32]
  %at = getelementptr i32, ptr %a, i64 %i
  store i32 1, ptr %at
  %either = select i1 %c, ptr %a, ptr %p
  %x = load i32, ptr %either
  ret void
}

define void @vector_of_addresses(i64 %i) {
  %a = alloca [2 x i32]
  %at = getelementptr i32, ptr %a, i64 %i
  store i32 1, ptr %at
  %both = getelementptr i32, ptr %a, <2 x i64> zeroinitializer
  ret void
}

; A memset or a copy may cover whole elements, but not part of one.
; CHECK: Function: whole_element_set{{$}}
define void @whole_element_set(i64 %i) {
  %a = alloca [2 x i32]
  %at = getelementptr i32, ptr %a, i64 %i
  store i32 1, ptr %at
  %second = getelementptr i8, ptr %a, i64 4
  call void @llvm.memset(ptr %second, i8 0, i64 4, i1 false)
  ret void
}

define void @ends_in_element(i64 %i) {
  %a = alloca [2 x i32]
  %at = getelementptr i32, ptr %a, i64 %i
  store i32 1, ptr %at
  call void @llvm.memset(ptr %a, i8 0, i64 6, i1 false)
  ret void
}

define void @starts_in_element(i64 %i, ptr %p) {
  %a = alloca [2 x i32]
  %at = getelementptr i32, ptr %a, i64 %i
  store i32 1, ptr %at
  %middle = getelementptr i8, ptr %a, i64 2
  call void @llvm.memcpy(ptr %p, ptr %middle, i64 4, i1 false)
  ret void
}

; Bytes that are copied both in and out may hold anything, such as a pointer or
; a field beside a poison one. Those of a memset may not.
; CHECK: Function: set_and_copied_out{{$}}
define void @set_and_copied_out(i64 %i, ptr %p) {
  %a = alloca [2 x i32]
  %at = getelementptr i32, ptr %a, i64 %i
  store i32 1, ptr %at
  call void @llvm.memset(ptr %a, i8 0, i64 4, i1 false)
  call void @llvm.memcpy(ptr %p, ptr %a, i64 8, i1 false)
  ret void
}

define void @copied_in_and_out(i64 %i, ptr %p) {
  %a = alloca [2 x i32]
  %at = getelementptr i32, ptr %a, i64 %i
  store i32 1, ptr %at
  call void @llvm.memcpy(ptr %a, ptr %p, i64 4, i1 false)
  call void @llvm.memcpy(ptr %p, ptr %a, i64 8, i1 false)
  ret void
}

define void @moved_within(i64 %i) {
  %a = alloca [2 x i32]
  %at = getelementptr i32, ptr %a, i64 %i
  store i32 1, ptr %at
  %second = getelementptr i8, ptr %a, i64 4
  call void @llvm.memmove(ptr %a, ptr %second, i64 4, i1 false)
  ret void
}

; A local outside the entry block is not part of the frame.
define void @allocated_later(i64 %i) {
  br label %later
later:
  %a = alloca [2 x i32]
  %at = getelementptr i32, ptr %a, i64 %i
  store i32 1, ptr %at
  ret void
}
