; Callees stay out of a loop if together they have over 200 loads that would be
; hoisted out of it, and spilled.

; DEFINE: %{cases} = %S/../Inputs/gpu/loop-loads.ll
; RUN: %python %S/../Inputs/gpu/repeat.py %{cases} > %t.ll
; DEFINE: %{opt} = opt -mtriple=amdgcn-amd-amdhsa -S %t.ll -passes=inline
; DEFINE: %{check} = FileCheck %{cases} --implicit-check-not="call {{.*}}@f_"

; RUN: %{opt} | %{check} --check-prefixes=CHECK,LIMIT
; RUN: %{opt} -amdgpu-inline-max-loop-loads=201 | %{check}
; RUN: %{opt} -amdgpu-inline-max-loop-loads=0 | %{check}
; RUN: %{opt} -pass-remarks-missed=inline -disable-output 2>&1 \
; RUN:   | FileCheck %{cases} --check-prefix=REMARK
