; The order of a function's callers does not decide which of them has its last
; call. In a pipeline, what is left with one call is inlined at the end.

; DEFINE: %{cases} = %S/../Inputs/gpu/caller-order.ll
; RUN: %python %S/../Inputs/gpu/repeat.py %{cases} > %t.ll
; DEFINE: %{opt} = opt -mtriple=amdgcn-amd-amdhsa -S %t.ll -inline-cost-full
; DEFINE: %{check} = FileCheck %{cases} --implicit-check-not="call {{.*}}@f_"

; RUN: %{opt} -passes=inline | %{check} --check-prefixes=CHECK,ALONE
; RUN: %{opt} -O2 | %{check}
