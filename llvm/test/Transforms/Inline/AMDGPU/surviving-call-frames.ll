; A callee that makes calls costs scratch even without locals, so the report puts
; it ahead of a leaf with more sites.

; RUN: opt -mtriple=amdgcn-amd-amdhsa -passes=gpu-inline-report \
; RUN:   -pass-remarks-analysis=gpu-inline -disable-output %s 2>&1 | FileCheck %s

; On NVPTX, making calls takes no frame.
; RUN: %if nvptx-registered-target %{ sed s/amdgpu_kernel/ptx_kernel/ %s \
; RUN:   | opt -mtriple=nvptx64-nvidia-cuda -passes=gpu-inline-report \
; RUN:   -pass-remarks-analysis=gpu-inline -disable-output 2>&1 | FileCheck %s --check-prefix=NVPTX %}
; NVPTX: calls 'leaf' (1 of 2 sites): noinline; no flag
; NVPTX-NEXT: calls 'middle': noinline; no flag

; CHECK: kernel 'kernel' reaches 3 calls{{$}}
; CHECK-NEXT: calls 'middle': noinline; needs a frame, as it makes calls;
; CHECK-NEXT: calls 'leaf' (1 of 2 sites): noinline; no flag

define void @leaf() noinline {
  ret void
}

define void @middle() noinline {
  call void @leaf()
  ret void
}

define amdgpu_kernel void @kernel() {
  call void @leaf()
  call void @middle()
  ret void
}
