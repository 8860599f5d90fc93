; One function's calls to one callee may together cost three times the
; threshold, here 3 x 1100.

; DEFINE: %{cases} = %S/../Inputs/gpu/max-copies.ll
; RUN: %python %S/../Inputs/gpu/repeat.py %{cases} > %t.ll
; DEFINE: %{opt} = opt -mtriple=amdgcn-amd-amdhsa -S %t.ll -passes=inline
; DEFINE: %{check} = FileCheck %{cases} --implicit-check-not="call {{.*}}@f_"

; RUN: %{opt} -inline-threshold=100 | %{check} --check-prefixes=CHECK,THREE
; RUN: %{opt} -inline-threshold=100 -amdgpu-inline-max-copies=4 | %{check}
; RUN: %{opt} -inline-threshold=100 -amdgpu-inline-max-copies=0 | %{check}
; RUN: %{opt} -inline-threshold=100 -pass-remarks-missed=inline -disable-output 2>&1 \
; RUN:   | FileCheck %{cases} --check-prefix=REMARK
