; A local that a loop indexes counts as freed only if the loop is short, and the
; local no larger than the target unrolls for.

; DEFINE: %{cases} = %S/../Inputs/gpu/unrolled-locals.ll
; RUN: %python %S/../Inputs/gpu/repeat.py %{cases} > %t.ll
; DEFINE: %{opt} = opt -mtriple=amdgcn-amd-amdhsa -S %t.ll -passes=inline
; DEFINE: %{check} = FileCheck %{cases} --implicit-check-not="call {{.*}}@f_"

; RUN: %{opt} | %{check}
