; A plain inline function of OpenCL or C99 may have no other definition. It is
; inlined whenever the budget allows, and otherwise called as a local copy.

; DEFINE: %{cases} = %S/../Inputs/gpu/available-externally.ll
; RUN: %python %S/../Inputs/gpu/repeat.py %{cases} > %t.ll
; DEFINE: %{opt} = opt -mtriple=nvptx64-nvidia-cuda -S %t.ll

; RUN: %{opt} -passes="cgscc(inline),elim-avail-extern" -inline-threshold=0 -nvptx-inline-max-bb=1 -nvptx-inline-growth-budget=500 \
; RUN:   | FileCheck %{cases}
