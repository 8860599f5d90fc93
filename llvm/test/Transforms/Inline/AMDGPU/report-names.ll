; No two kernels share a name in the report.

; DEFINE: %{cases} = %S/../Inputs/gpu/report-names.ll
; DEFINE: %{opt} = opt -mtriple=amdgcn-amd-amdhsa %{cases}
; RUN: %{opt} -passes=gpu-inline-report -pass-remarks-analysis=gpu-inline -disable-output 2>&1 \
; RUN:   | FileCheck %{cases}
