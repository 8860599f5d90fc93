; A call that is passed the caller's locals gets a bonus. Above the cutoff it
; does so only if inlining frees one of them. Here the bonus is the whole
; threshold: 100 x 11.

; DEFINE: %{cases} = %S/../Inputs/gpu/arg-alloca.ll
; RUN: %python %S/../Inputs/gpu/repeat.py %{cases} > %t.ll
; DEFINE: %{opt} = opt -mtriple=amdgcn-amd-amdhsa -S %t.ll -passes=inline
; DEFINE: %{check} = FileCheck %{cases} --implicit-check-not="call {{.*}}@f_"

; RUN: %{opt} -inline-threshold=0 -inline-cost-full -amdgpu-inline-arg-alloca-cost=100 \
; RUN:   | %{check} --check-prefixes=CHECK,CUTOFF
; RUN: %{opt} -inline-threshold=0 -inline-cost-full -amdgpu-inline-arg-alloca-cost=100 -amdgpu-inline-arg-alloca-cutoff=257 \
; RUN:   | %{check}
