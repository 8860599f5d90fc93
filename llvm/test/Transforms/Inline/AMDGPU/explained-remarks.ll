; A remark shows how the threshold was made, or what refused the call.

; DEFINE: %{cases} = %S/../Inputs/gpu/explained-remarks.ll
; DEFINE: %{opt} = opt -mtriple=amdgcn-amd-amdhsa -S %{cases} -passes=inline

; RUN: %{opt} -pass-remarks=inline -disable-output 2>&1 \
; RUN:   | FileCheck %{cases} --check-prefix=PASSED
; RUN: %{opt} -pass-remarks-missed=inline -disable-output 2>&1 \
; RUN:   | FileCheck %{cases} --check-prefix=MISSED
; RUN: %{opt} -pass-remarks-analysis=inline -disable-output 2>&1 \
; RUN:   | FileCheck %{cases} --check-prefix=ANALYSIS
; RUN: %{opt} -pass-remarks-output=- -disable-output \
; RUN:   | FileCheck %{cases} --check-prefix=YAML

; Remarks change no decision.
; RUN: %{opt} -o %t.quiet.ll
; RUN: %{opt} -o %t.loud.ll -pass-remarks-missed=inline 2> %t.remarks
; RUN: diff %t.quiet.ll %t.loud.ll
