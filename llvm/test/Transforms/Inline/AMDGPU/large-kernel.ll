; Under a kernel of over 3000 instructions, a callee of over 100 that has
; several calls has a penalty of 200, which leaves at least 45.

; DEFINE: %{cases} = %S/../Inputs/gpu/large-kernel.ll
; RUN: %python %S/../Inputs/gpu/repeat.py %{cases} > %t.ll
; DEFINE: %{opt} = opt -mtriple=amdgcn-amd-amdhsa -S %t.ll
; DEFINE: %{check} = FileCheck %{cases} --implicit-check-not="call {{.*}}@f_"

; DEFINE: %{on} = %{opt} -passes='require<gpu-specializes-calls>,inliner-wrapper' -amdgpu-inline-large-kernel=3000
; RUN: %{on} | %{check} --check-prefixes=CHECK,LARGE
; RUN: %{on} -pass-remarks-missed=inline -disable-output 2>&1 \
; RUN:   | FileCheck %{cases} --check-prefix=REMARK
; RUN: %{on} -inline-threshold=246 | %{check}
; RUN: %{on} -inline-threshold=245 | %{check} --check-prefixes=CHECK,LARGE

; It is off by default.
; RUN: %{opt} -passes='require<gpu-specializes-calls>,inliner-wrapper' | %{check}

; The inliner alone has no penalty, as nothing would make the calls cheap.
; RUN: %{opt} -passes=inline -amdgpu-inline-large-kernel=3000 | %{check}
