; Locals that will go by value earn no bonus if inlining would copy much.

; DEFINE: %{cases} = %S/../Inputs/gpu/prefer-by-value.ll
; RUN: %python %S/../Inputs/gpu/repeat.py %{cases} > %t.ll
; DEFINE: %{opt} = opt -mtriple=amdgcn-amd-amdhsa -S %t.ll
; DEFINE: %{promised} = %{opt} -passes='promise-locals-by-value,cgscc(inline)'
; DEFINE: %{check} = FileCheck %{cases} --implicit-check-not="call {{.*}}@f_"

; DEFINE: %{on} = -amdgpu-inline-max-by-value=96 -amdgpu-inline-prefer-by-value=96
; RUN: %{promised} %{on} | %{check} --check-prefixes=CHECK,PREFER

; It is off by default.
; RUN: %{promised} | %{check}

; Nothing would free the locals after the inliner alone.
; RUN: %{opt} %{on} -passes=inline | %{check}
