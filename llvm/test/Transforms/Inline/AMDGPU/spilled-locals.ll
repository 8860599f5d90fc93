; The bytes of a local count only if registers have room for them beside the
; callee's own values.

; DEFINE: %{cases} = %S/../Inputs/gpu/spilled-locals.ll
; RUN: %python %S/../Inputs/gpu/repeat.py %{cases} > %t.ll
; DEFINE: %{opt} = opt -mtriple=amdgcn-amd-amdhsa -S %t.ll -passes=inline
; DEFINE: %{check} = FileCheck %{cases} --implicit-check-not="call {{.*}}@f_"

; RUN: %{opt} -mcpu=gfx90a -inline-threshold=0 -inline-cost-full | %{check}
