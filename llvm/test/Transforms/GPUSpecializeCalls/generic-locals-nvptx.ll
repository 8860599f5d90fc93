; Clang's locals for NVPTX are in the generic address space, with no cast.

; REQUIRES: nvptx-registered-target
; RUN: opt -S -mtriple=nvptx64-nvidia-cuda -passes=gpu-specialize-calls %s > %t.ll
; RUN: FileCheck %s < %t.ll
; RUN: llc -mcpu=sm_80 < %t.ll | FileCheck %s --check-prefix=CODE

; A struct that goes in by value and comes back as a result touches no memory.
; CHECK-LABEL: define internal { float, float } @swapped(float %0, float %1)
define internal void @swapped(ptr sret([2 x float]) %result, ptr byval([2 x float]) %pair) noinline {
  %from = getelementptr i8, ptr %pair, i64 4
  %to = getelementptr i8, ptr %result, i64 4
  %x = load float, ptr %pair
  %y = load float, ptr %from
  store float %y, ptr %result
  store float %x, ptr %to
  ret void
}

; CODE-LABEL: .entry swaps(
; CODE-NOT: __local_depot
; CODE: ret;
define ptx_kernel void @swaps(ptr addrspace(1) %out, <2 x float> %v) {
  %pair = alloca [2 x float], align 8
  %result = alloca [2 x float], align 8
  store <2 x float> %v, ptr %pair
  call void @swapped(ptr sret([2 x float]) %result, ptr byval([2 x float]) %pair)
  %w = load <2 x float>, ptr %result
  store <2 x float> %w, ptr addrspace(1) %out
  ret void
}

; An array that has to stay in memory is at least known to be local.
; CHECK-LABEL: define internal void @marks(ptr addrspace(5) %p, i64 %i)
; CODE: st.local
define internal void @marks(ptr %p, i64 %i) noinline {
  %at = getelementptr i32, ptr %p, i64 %i
  store i32 1, ptr %at
  ret void
}
define ptx_kernel void @indexes(i64 %i) {
  %array = alloca [64 x i32]
  call void @marks(ptr %array, i64 %i)
  ret void
}

; A byval parameter is not: once its function is inlined, it may be the caller's
; own memory, in any space.
; CHECK-LABEL: define internal i32 @picks(ptr %p, i64 %i)
define internal i32 @picks(ptr %p, i64 %i) noinline {
  %at = getelementptr i32, ptr %p, i64 %i
  %x = load i32, ptr %at
  ret i32 %x
}
define i32 @takes_row(ptr byval([64 x i32]) %row, i64 %i) {
  %x = call i32 @picks(ptr %row, i64 %i)
  ret i32 %x
}
