; Where the pass runs, and what it says.

; REQUIRES: amdgpu-registered-target, nvptx-registered-target
; DEFINE: %{opt} = opt -disable-output -pass-remarks=gpu-select-elements
; DEFINE: %{amdgpu} = %{opt} -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a %s 2>&1
; DEFINE: %{nvptx} = %{opt} -mtriple=nvptx64-nvidia-cuda %t.ll 2>&1
; RUN: sed -e 's/, addrspace(5)//' -e 's/ addrspace(5)//' %s > %t.ll
; CHECK: an indexed local of 12 bytes is kept in registers

; RUN: %{amdgpu} -passes=gpu-select-elements -pass-remarks-output=- | FileCheck %s --check-prefix=YAML
; YAML: Name: IndexedLocal

; Each target has its own switch.
; RUN: %{amdgpu} -passes=gpu-select-elements -amdgpu-inline-no-rewrite=indexed-locals | count 0
; RUN: %{amdgpu} -passes=gpu-select-elements -nvptx-inline-no-rewrite=indexed-locals | FileCheck %s
; RUN: %{nvptx} -passes=gpu-select-elements -nvptx-inline-no-rewrite=indexed-locals | count 0
; RUN: %{nvptx} -passes=gpu-select-elements -nvptx-inline-no-rewrite=live-ranges | FileCheck %s

; Other targets are left alone.
; RUN: %{opt} -passes=gpu-select-elements %t.ll 2>&1 | count 0

; It runs from -O1 up. With LTO it waits for the link, where the index may yet
; become a constant.
; RUN: %{amdgpu} -passes='default<O1>' | FileCheck %s
; RUN: %{amdgpu} -passes='lto<O1>' | FileCheck %s
; RUN: %{amdgpu} -passes='thinlto<O2>' | FileCheck %s
; RUN: %{amdgpu} -passes='lto-pre-link<O2>' | count 0
; RUN: %{amdgpu} -passes='thinlto-pre-link<O2>' | count 0
; RUN: %{amdgpu} -passes='default<O0>' | count 0
; RUN: %{amdgpu} -passes='lto<O0>' | count 0
; RUN: %{nvptx} -passes='default<O3>' | FileCheck %s
; RUN: %{nvptx} -passes='lto<O2>' | FileCheck %s
; RUN: %{nvptx} -passes='lto-pre-link<O2>' | count 0
; RUN: %{nvptx} -passes='default<O0>' | count 0

; For the same reason, it follows all unrolling and all specializing of calls.
; The report must see which locals are left.
; RUN: %{nvptx} -passes='default<O3>' -print-pipeline-passes | FileCheck %s --check-prefix=ORDER
; RUN: %{nvptx} -passes='lto<O3>' -print-pipeline-passes | FileCheck %s --check-prefix=ORDER
; ORDER: gpu-select-elements
; ORDER-NOT: {{loop-unroll|gpu-specialize-calls}}
; ORDER: gpu-inline-report

; A select has the line of the access that it replaces.
; RUN: opt -S -mtriple=nvptx64 -passes=debugify,gpu-select-elements %t.ll | FileCheck %s --check-prefix=DEBUG
; DEBUG: select i1 {{.*}}, !dbg [[LOAD:![0-9]+]]
; DEBUG: [[LOAD]] = !DILocation(line: 6,

define i32 @picks(i32 %i, i32 %x, i32 %y) {
  %a = alloca { i32, [2 x i32] }, addrspace(5)
  %second = getelementptr i32, ptr addrspace(5) %a, i32 1
  store i32 %x, ptr addrspace(5) %a
  store i32 %y, ptr addrspace(5) %second
  %at = getelementptr i32, ptr addrspace(5) %a, i32 %i
  %z = load i32, ptr addrspace(5) %at
  ret i32 %z
}
