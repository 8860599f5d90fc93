; In a loop, a callee's invariant loads are hoisted, and on AMDGPU its constants.
; Each byte that then spills is added to the cost at price-per-byte.

; DEFINE: %{cases} = %S/../Inputs/gpu/spill-price.ll
; RUN: %python %S/../Inputs/gpu/repeat.py %{cases} > %t.ll
; DEFINE: %{opt} = opt -mtriple=amdgcn-amd-amdhsa -S %t.ll -passes=inline
; DEFINE: %{check} = FileCheck %{cases} --implicit-check-not="call {{.*}}@f_"

; RUN: %{opt} -amdgpu-inline-arg-alloca-cost=0 | %{check} --check-prefixes=CHECK,LIMIT,CONSTANTS,FRAMES
; RUN: %{opt} -amdgpu-inline-price-per-byte=0 | %{check}
; RUN: %{opt} -pass-remarks-missed=inline -disable-output 2>&1 \
; RUN:   | FileCheck %{cases} --check-prefix=REMARK -D#PER_BYTE=400
