; RUN: opt -S -mtriple=nvptx64 -passes=gpu-select-elements %s | FileCheck %s
; REQUIRES: nvptx-registered-target

; Vectors that may overlap go lane by lane, or the local would stay.
; CHECK-LABEL: @overlap(
; CHECK-NOT: alloca
; CHECK: ret <2 x float>
define <2 x float> @overlap(i32 %i, i32 %j, <2 x float> %v) {
  %a = alloca [3 x float]
  call void @llvm.memset(ptr %a, i8 0, i64 12, i1 false)
  %g = getelementptr float, ptr %a, i32 %i
  store <2 x float> %v, ptr %g, align 4
  %h = getelementptr float, ptr %a, i32 %j
  %x = load <2 x float>, ptr %h, align 4
  ret <2 x float> %x
}

; A scalable local may have more elements than can be listed.
; CHECK-LABEL: @scalable(
; CHECK: load i32, ptr %g
define i32 @scalable(i32 %i, ptr %p) {
  %a = alloca <vscale x 2 x i32>
  call void @llvm.memcpy(ptr %a, ptr %p, i64 16, i1 false)
  %g = getelementptr i32, ptr %a, i32 %i
  %x = load i32, ptr %g
  ret i32 %x
}
