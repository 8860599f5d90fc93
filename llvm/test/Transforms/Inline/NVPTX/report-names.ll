; No two kernels share a name in the report.

; DEFINE: %{cases} = %S/../Inputs/gpu/report-names.ll
; RUN: sed s/amdgpu_kernel/ptx_kernel/ %{cases} > %t.ll
; DEFINE: %{opt} = opt -mtriple=nvptx64-nvidia-cuda %t.ll
; RUN: %{opt} -passes=gpu-inline-report -pass-remarks-analysis=gpu-inline -disable-output 2>&1 \
; RUN:   | FileCheck %{cases}
