; Under a kernel of over 3000 instructions, a callee of over 100 that has
; several calls has a penalty of 200, which leaves at least 45.

; DEFINE: %{cases} = %S/../Inputs/gpu/large-kernel.ll
; RUN: %python %S/../Inputs/gpu/repeat.py %{cases} > %t.ll
; DEFINE: %{opt} = opt -mtriple=amdgcn-amd-amdhsa -S %t.ll
; DEFINE: %{marked} = %{opt} -passes='mark-large-kernels,cgscc(inline)' -amdgpu-inline-large-kernel=3000
; DEFINE: %{check} = FileCheck %{cases} --implicit-check-not="call {{.*}}@f_"

; RUN: %{marked} | %{check} --check-prefixes=CHECK,LARGE
; RUN: %{marked} -amdgpu-inline-large-kernel-penalty=179 | %{check}
; RUN: %{marked} -pass-remarks-missed=inline -disable-output 2>&1 \
; RUN:   | FileCheck %{cases} --check-prefix=REMARK
; RUN: %{marked} -inline-threshold=246 | %{check}
; RUN: %{marked} -inline-threshold=245 | %{check} --check-prefixes=CHECK,LARGE

; The pipelines for speed set the mark, but not by default.
; RUN: %{opt} -O2 -amdgpu-inline-large-kernel=10 | grep in-large-kernel
; RUN: %{opt} -passes='lto<O2>' -amdgpu-inline-large-kernel=10 | grep in-large-kernel
; RUN: %{opt} -Os -amdgpu-inline-large-kernel=10 | not grep in-large-kernel
; RUN: %{opt} -O2 | not grep in-large-kernel
