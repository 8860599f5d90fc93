; A call is refused if caller blocks + callee blocks - 1 would exceed the cap.

; DEFINE: %{cases} = %S/../Inputs/gpu/block-cap.ll
; RUN: %python %S/../Inputs/gpu/repeat.py %{cases} > %t.ll
; DEFINE: %{opt} = opt -mtriple=amdgcn-amd-amdhsa -S %t.ll -passes=inline
; DEFINE: %{check} = FileCheck %{cases} --implicit-check-not="call {{.*}}@f_"

; RUN: %{opt} -amdgpu-inline-max-bb=5 | %{check} --check-prefixes=CHECK,FIVE
; RUN: %{opt} -amdgpu-inline-max-bb=4 \
; RUN:   | %{check} --check-prefixes=CHECK,FIVE,FOUR
; RUN: %{opt} -amdgpu-inline-max-bb=1 \
; RUN:   | %{check} --check-prefixes=CHECK,FIVE,FOUR,ONE
; RUN: %{opt} -amdgpu-inline-max-bb=0 | %{check}
; RUN: %{opt} -amdgpu-inline-max-bb=4 -pass-remarks-missed=inline -disable-output 2>&1 \
; RUN:   | FileCheck %{cases} --check-prefix=REMARK

; An explicit request goes past it.
; RUN: %{opt} -amdgpu-inline-max-bb=1 -inline-all-viable-calls | %{check}
