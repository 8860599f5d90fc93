; Where the pass runs, and what it says.

; REQUIRES: amdgpu-registered-target, nvptx-registered-target
; DEFINE: %{opt} = opt -disable-output -pass-remarks=gpu-live-ranges %s 2>&1
; DEFINE: %{nvptx} = %{opt} -mtriple=nvptx64-nvidia-cuda
; DEFINE: %{amdgpu} = %{opt} -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a
; CHECK: earlier work frees 15 registers

; RUN: %{nvptx} -passes=gpu-shorten-live-ranges -pass-remarks-output=- | FileCheck %s --check-prefix=YAML
; YAML: Name: Hoisted

; Each target has its own switch.
; RUN: %{nvptx} -passes=gpu-shorten-live-ranges -nvptx-inline-no-rewrite=live-ranges | count 0
; RUN: %{nvptx} -passes=gpu-shorten-live-ranges -nvptx-inline-no-rewrite=indexed-locals | FileCheck %s
; RUN: %{amdgpu} -passes=gpu-shorten-live-ranges -amdgpu-inline-no-rewrite=live-ranges | count 0
; RUN: %{amdgpu} -passes=gpu-shorten-live-ranges -nvptx-inline-no-rewrite=live-ranges | FileCheck %s

; Other targets are left alone.
; RUN: %{opt} -passes=gpu-shorten-live-ranges | count 0

; Only NVPTX has it in its pipelines, from -O1 up.
; RUN: %{nvptx} -passes='default<O1>' | FileCheck %s
; RUN: %{nvptx} -passes='lto<O1>' | FileCheck %s
; RUN: %{nvptx} -passes='thinlto<O2>' | FileCheck %s
; RUN: %{nvptx} -passes='default<O0>' | count 0
; RUN: %{nvptx} -passes='lto<O0>' | count 0
; RUN: %{amdgpu} -passes='default<O3>' | count 0
; RUN: %{amdgpu} -passes='lto<O3>' | count 0

; It comes after the last InstCombine, which would sink the sum again.
; RUN: opt -S -mtriple=nvptx64 -passes='default<O3>' %s | FileCheck %s --check-prefix=MOVED
; RUN: opt -S -mtriple=nvptx64 -passes='lto<O3>' %s | FileCheck %s --check-prefix=MOVED
; MOVED: %sum =
; MOVED: br i1 %c

; What has moved loses its line, so that a debugger does not jump ahead.
; RUN: opt -S -mtriple=nvptx64 -passes=debugify,gpu-shorten-live-ranges %s | FileCheck %s --check-prefix=DEBUG
; DEBUG: %sum = {{.*}} %v){{$}}

define i32 @sums(ptr %p, i1 %c) {
  %v = load <16 x i32>, ptr %p
  br i1 %c, label %then, label %last
then:
  store volatile i32 0, ptr %p
  br label %last
last:
  %sum = call i32 @llvm.vector.reduce.add(<16 x i32> %v)
  ret i32 %sum
}
