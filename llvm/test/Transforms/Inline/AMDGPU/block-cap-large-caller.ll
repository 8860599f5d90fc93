; The cap spares a callee that has at most a hundredth of its blocks.

; DEFINE: %{cases} = %S/../Inputs/gpu/block-cap-large-caller.ll
; RUN: %python %S/../Inputs/gpu/repeat.py %{cases} > %t.ll
; DEFINE: %{opt} = opt -mtriple=amdgcn-amd-amdhsa -S %t.ll -passes=inline
; DEFINE: %{check} = FileCheck %{cases} --implicit-check-not="call {{.*}}@f_"

; RUN: %{opt} -amdgpu-inline-max-bb=300 | %{check} --check-prefixes=CHECK,THREE
; RUN: %{opt} -amdgpu-inline-max-bb=299 \
; RUN:   | %{check} --check-prefixes=CHECK,THREE,TWO

; The default.
; RUN: %{opt} | %{check} --check-prefixes=CHECK,DEFAULT
