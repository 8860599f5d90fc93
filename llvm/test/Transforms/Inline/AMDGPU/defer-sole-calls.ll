; A chain of functions with one call each is inlined from the top, so that each
; body moves once.

; DEFINE: %{cases} = %S/../Inputs/gpu/defer-sole-calls.ll
; RUN: %python %S/../Inputs/gpu/repeat.py %{cases} > %t.ll
; DEFINE: %{opt} = opt -mtriple=amdgcn-amd-amdhsa -S %t.ll -passes=inline
; DEFINE: %{check} = FileCheck %{cases} --implicit-check-not="call {{.*}}@f_"

; RUN: %{opt} -pass-remarks=inline -disable-output 2>&1 \
; RUN:   | FileCheck %{cases} --check-prefix=ORDER

; Either way every call goes.
; RUN: %{opt} | %{check}
