; A local is worth half as many copies in a function that may itself be copied,
; and the original of a callee is saved only once.

; DEFINE: %{cases} = %S/../Inputs/gpu/copied-caller.ll
; RUN: %python %S/../Inputs/gpu/repeat.py %{cases} > %t.ll
; DEFINE: %{opt} = opt -mtriple=nvptx64-nvidia-cuda -S %t.ll -passes=inline
; DEFINE: %{check} = FileCheck %{cases} --implicit-check-not="call {{.*}}@f_"

; RUN: %{opt} -inline-threshold=0 -inline-cost-full -nvptx-inline-price-per-byte=0 | %{check}
