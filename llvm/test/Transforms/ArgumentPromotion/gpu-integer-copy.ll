; On a GPU, an integer that is copied may be a struct with a poison field.

; RUN: opt -S -passes=argpromotion -mtriple=nvptx64 %s | FileCheck %s --check-prefixes=CHECK,GPU
; RUN: opt -S -passes=argpromotion -mtriple=amdgcn %s | FileCheck %s --check-prefixes=CHECK,GPU
; RUN: opt -S -passes=argpromotion -mtriple=x86_64 %s | FileCheck %s --check-prefixes=CHECK,HOST

@slot = global i64 0
@other = global i64 0

; GPU: define internal void @copies(ptr
; HOST: define internal void @copies(i64
define internal void @copies(ptr %from) {
  %both = load i64, ptr %from
  store i64 %both, ptr @slot
  ret void
}

; GPU: define internal void @copies_twice(ptr
; HOST: define internal void @copies_twice(i64
define internal void @copies_twice(ptr %from) {
  %both = load i64, ptr %from
  store i64 %both, ptr @slot
  store i64 %both, ptr @other
  ret void
}

; GPU: define internal i32 @copies_and_reads(ptr
; HOST: define internal i32 @copies_and_reads(i64
define internal i32 @copies_and_reads(ptr %from) {
  %both = load i64, ptr %from
  store i64 %both, ptr @slot
  %first = trunc i64 %both to i32
  ret i32 %first
}

; CHECK: define internal i64 @counts(i64
define internal i64 @counts(ptr %from) {
  %count = load i64, ptr %from
  %next = add i64 %count, 1
  ret i64 %next
}

define i64 @caller(ptr %from) {
  call void @copies(ptr %from)
  call void @copies_twice(ptr %from)
  %first = call i32 @copies_and_reads(ptr %from)
  %next = call i64 @counts(ptr %from)
  ret i64 %next
}
