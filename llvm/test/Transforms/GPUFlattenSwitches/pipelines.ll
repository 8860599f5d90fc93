; Where the pass runs, and what it says.

; REQUIRES: amdgpu-registered-target, nvptx-registered-target
; DEFINE: %{opt} = opt -disable-output -pass-remarks=gpu-flatten-switches %s 2>&1
; DEFINE: %{amdgpu} = %{opt} -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a
; DEFINE: %{nvptx} = %{opt} -mtriple=nvptx64-nvidia-cuda
; CHECK: a switch with 3 cases became selects

; RUN: %{amdgpu} -passes='default<O1>' | FileCheck %s
; RUN: %{amdgpu} -passes='lto<O2>' | FileCheck %s
; RUN: %{nvptx} -passes='default<Os>' | FileCheck %s
; RUN: %{nvptx} -passes='default<O0>' | count 0
; RUN: %{opt} -passes=gpu-flatten-switches | count 0

; The link may yet make the condition a constant.
; RUN: %{amdgpu} -passes='lto-pre-link<O2>' | count 0

; RUN: %{amdgpu} -O3 -amdgpu-inline-no-rewrite=switches | count 0
; RUN: %{nvptx} -O3 -nvptx-inline-no-rewrite=switches | count 0
; RUN: %{nvptx} -O3 -amdgpu-inline-no-rewrite=switches | FileCheck %s

define i32 @apply(i32 %n, i32 %a, i32 %b) {
entry:
  switch i32 %n, label %join [ i32 0, label %add
                               i32 1, label %sub
                               i32 2, label %xor ]
add:
  %sum = add i32 %a, %b
  br label %join
sub:
  %difference = sub i32 %a, %b
  br label %join
xor:
  %bits = xor i32 %a, %b
  br label %join
join:
  %r = phi i32 [ %a, %entry ], [ %sum, %add ], [ %difference, %sub ], [ %bits, %xor ]
  ret i32 %r
}
