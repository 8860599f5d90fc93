; A plain inline function of OpenCL or C99 may have no other definition. It is
; judged like any other, and a call that stays goes to a local copy.

; DEFINE: %{cases} = %S/../Inputs/gpu/available-externally.ll
; RUN: %python %S/../Inputs/gpu/repeat.py %{cases} > %t.ll
; DEFINE: %{opt} = opt -mtriple=amdgcn-amd-amdhsa -S %t.ll

; RUN: %{opt} -passes="cgscc(inline),elim-avail-extern" | FileCheck %{cases}
; RUN: %{opt} -O2 | FileCheck %{cases}
