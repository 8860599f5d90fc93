; Inlining is paid only for what passing by value cannot give.

; DEFINE: %{cases} = %S/../Inputs/gpu/prefer-by-value.ll
; RUN: %python %S/../Inputs/gpu/repeat.py %{cases} > %t.ll
; DEFINE: %{opt} = opt -mtriple=amdgcn-amd-amdhsa -S %t.ll
; DEFINE: %{check} = FileCheck %{cases} --implicit-check-not="call {{.*}}@f_"

; RUN: %{opt} -passes='require<gpu-specializes-calls>,inliner-wrapper' \
; RUN:   | %{check} --check-prefixes=CHECK,ALWAYS

; Nothing would free the locals with that turned off, or after the inliner alone.
; RUN: %{opt} -passes='require<gpu-specializes-calls>,inliner-wrapper' -amdgpu-inline-max-by-value=0 | %{check}
; RUN: %{opt} -passes=inline | %{check}
