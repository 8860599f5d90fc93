; A function that makes calls needs a frame. It earns 4000 in a kernel if all
; its calls, with every function below it but the leaves, add up to at most
; 12000 instructions.

; DEFINE: %{cases} = %S/../Inputs/gpu/callee-frame-bonus.ll
; RUN: %python %S/../Inputs/gpu/repeat.py %{cases} > %t.ll
; DEFINE: %{opt} = opt -mtriple=amdgcn-amd-amdhsa -S %t.ll -passes=inline
; DEFINE: %{check} = FileCheck %{cases} --implicit-check-not="call {{.*}}@f_"

; RUN: %{opt} -inline-threshold=0 -inline-cost-full | %{check}
