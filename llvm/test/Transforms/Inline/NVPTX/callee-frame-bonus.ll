; ptxas gives a function no frame just for making calls, so there is no bonus.

; DEFINE: %{cases} = %S/../Inputs/gpu/callee-frame-bonus.ll
; RUN: %python %S/../Inputs/gpu/repeat.py %{cases} > %t.ll
; DEFINE: %{opt} = opt -mtriple=nvptx64-nvidia-cuda -S %t.ll -passes=inline
; DEFINE: %{check} = FileCheck %{cases} --implicit-check-not="call {{.*}}@f_"

; RUN: %{opt} -inline-threshold=0 -inline-cost-full | %{check} --check-prefixes=CHECK,OFF
