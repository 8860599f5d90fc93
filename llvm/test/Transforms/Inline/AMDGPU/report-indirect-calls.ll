; The report counts the frames of the functions that an indirect call may run.

; DEFINE: %{cases} = %S/../Inputs/gpu/report-indirect-calls.ll
; DEFINE: %{opt} = opt -mtriple=amdgcn-amd-amdhsa %{cases}
; RUN: %{opt} -passes=gpu-inline-report -pass-remarks-analysis=gpu-inline -disable-output 2>&1 \
; RUN:   | FileCheck %{cases}
