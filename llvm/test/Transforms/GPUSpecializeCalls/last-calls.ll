; At the end, a function that is left with one call is offered to the inliner.

; REQUIRES: amdgpu-registered-target, nvptx-registered-target
; DEFINE: %{amdgpu} = opt -S -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -passes=gpu-specialize-calls
; DEFINE: %{nvptx} = opt -S -mtriple=nvptx64-nvidia-cuda -passes=gpu-specialize-calls
; RUN: %python %S/../Inline/Inputs/gpu/repeat.py %s > %t.ll
; RUN: sed s/amdgpu_kernel/ptx_kernel/ %t.ll > %t.nvptx.ll
; RUN: %{amdgpu} %t.ll | FileCheck %s
; RUN: %{nvptx} %t.nvptx.ll | FileCheck %s

; The inliner still judges it: without the bonus, this one costs too much.
; RUN: %{amdgpu} %t.ll -amdgpu-inline-threshold-one-live-use=0 | FileCheck %s --check-prefix=REFUSED
; RUN: %{nvptx} %t.nvptx.ll -nvptx-inline-threshold-one-live-use=0 | FileCheck %s --check-prefix=REFUSED
; REFUSED: call void @once()

@sink = external global i32

; CHECK-NOT: define {{.*}} @{{once|at_first_twice|passed}}(
define internal void @once() {
  store volatile i32 1, ptr @sink
  ; REPEAT 1000: store volatile i32 0, ptr @sink
  ret void
}

; A constant kills one of its two calls.
define internal void @at_first_twice() {
  store volatile i32 2, ptr @sink
  ret void
}

; A constant makes its one call direct.
define internal void @passed() {
  store volatile i32 3, ptr @sink
  ret void
}

; CHECK-LABEL: define internal void @chooses()
; CHECK-NOT: call
; CHECK: store volatile i32 3
; CHECK-NEXT: ret void
define internal void @chooses(i1 %c, ptr %f) noinline {
  call void %f()
  br i1 %c, label %then, label %done
then:
  call void @at_first_twice()
  br label %done
done:
  ret void
}

define internal void @twice() {
  store volatile i32 4, ptr @sink
  ret void
}
define void @exported() {
  store volatile i32 5, ptr @sink
  ret void
}
define internal void @pinned_at_call() {
  store volatile i32 6, ptr @sink
  ret void
}

; The others have two calls, must stay anyway, or are marked noinline.
; CHECK-LABEL: void @kernel(
; CHECK-NEXT: store volatile i32 1
; CHECK: store volatile i32 2
; CHECK-NEXT: call void @chooses()
; CHECK-COUNT-2: call void @twice()
; CHECK-NEXT: call void @exported()
; CHECK-NEXT: call void @pinned_at_call()
define amdgpu_kernel void @kernel() {
  call void @once()
  call void @at_first_twice()
  call void @chooses(i1 false, ptr @passed)
  call void @twice()
  call void @twice()
  call void @exported()
  call void @pinned_at_call() noinline
  ret void
}
