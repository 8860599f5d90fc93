; A callee with many floating-point constants stays out of loops, from which
; they would be hoisted into more registers than there are.

; DEFINE: %{cases} = %S/../Inputs/gpu/loop-constants.ll
; RUN: %python %S/../Inputs/gpu/repeat.py %{cases} > %t.ll
; DEFINE: %{opt} = opt -mtriple=amdgcn-amd-amdhsa -S %t.ll -passes=inline
; DEFINE: %{check} = FileCheck %{cases} --implicit-check-not="call {{.*}}@f_"

; RUN: %{opt} -amdgpu-inline-max-loop-constants=128 \
; RUN:   | %{check} --check-prefixes=CHECK,LIMIT
; RUN: %{opt} -amdgpu-inline-max-loop-constants=0 | %{check}
; RUN: %{opt} -amdgpu-inline-max-loop-constants=128 -pass-remarks-missed=inline -disable-output 2>&1 \
; RUN:   | FileCheck %{cases} --check-prefix=REMARK

; The default.
; RUN: %{opt} | %{check} --check-prefixes=CHECK,LIMIT
