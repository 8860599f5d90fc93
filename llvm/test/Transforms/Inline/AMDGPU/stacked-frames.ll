; Two callees share their stack memory. Once one is inlined, its frame lies
; under the other's. Each byte of that past 256 costs price-per-byte.

; DEFINE: %{cases} = %S/../Inputs/gpu/stacked-frames.ll
; RUN: %python %S/../Inputs/gpu/repeat.py %{cases} > %t.ll
; DEFINE: %{opt} = opt -mtriple=amdgcn-amd-amdhsa -S %t.ll -passes=inline
; DEFINE: %{check} = FileCheck %{cases} --implicit-check-not="call {{.*}}@f_"

; RUN: %{opt} -amdgpu-inline-price-per-byte=1000 | %{check} --check-prefixes=CHECK,LIMIT
; RUN: %{opt} -amdgpu-inline-price-per-byte=0 | %{check}
; RUN: %{opt} -amdgpu-inline-price-per-byte=1000 -pass-remarks-missed=inline -disable-output 2>&1 \
; RUN:   | FileCheck %{cases} --check-prefix=REMARK
