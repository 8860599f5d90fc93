; Bonuses do not feed recursion.

; DEFINE: %{cases} = %S/../Inputs/gpu/recursive-callee.ll
; DEFINE: %{opt} = opt -mtriple=amdgcn-amd-amdhsa -S %{cases} -passes=inline
; DEFINE: %{check} = FileCheck %{cases} --implicit-check-not="call {{.*}}@f_"

; RUN: %{opt} -inline-threshold=0 | %{check}
