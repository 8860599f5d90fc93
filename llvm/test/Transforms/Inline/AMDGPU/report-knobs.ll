; The report names the knob that refused a call, and changing that knob alone
; makes the call go.

; DEFINE: %{cases} = %S/../Inputs/gpu/report-knobs.ll
; RUN: %python %S/../Inputs/gpu/repeat.py %{cases} > %t.ll
; DEFINE: %{opt} = opt -mtriple=amdgcn-amd-amdhsa %t.ll
; DEFINE: %{report} = %{opt} -O2 -pass-remarks-analysis=gpu-inline -disable-output 2>&1
; DEFINE: %{named} = FileCheck %{cases} --check-prefix=NAMED
; DEFINE: %{gone} = FileCheck %{cases} --check-prefix=GONE

; RUN: %{report} -amdgpu-inline-threshold-multiplier=11 | %{named} -DCALLEE=costly -DKNOB=threshold-multiplier
; RUN: %{report} -amdgpu-inline-threshold-multiplier=30 | %{gone} -DCALLEE=costly

; RUN: %{report} -amdgpu-inline-threshold-one-live-use=0 | %{named} -DCALLEE=sole -DKNOB=threshold-one-live-use
; RUN: %{report} -amdgpu-inline-threshold-one-live-use=15000 | %{gone} -DCALLEE=sole

; RUN: %{report} -amdgpu-inline-max-bb=2 | %{named} -DCALLEE=branchy -DKNOB=max-bb
; RUN: %{report} -amdgpu-inline-max-bb=3 | %{gone} -DCALLEE=branchy

; RUN: %{report} -amdgpu-inline-growth-budget=1 | %{named} -DCALLEE=long -DKNOB=growth-budget
; RUN: %{report} -amdgpu-inline-growth-budget=100 | %{gone} -DCALLEE=long

; RUN: %{report} -amdgpu-inline-max-copies=3 | %{named} -DCALLEE=repeated -DKNOB=max-copies
; RUN: %{report} -amdgpu-inline-max-copies=10 | %{gone} -DCALLEE=repeated

; RUN: %{report} -amdgpu-inline-large-kernel=300 | %{named} -DCALLEE=shared -DKNOB=large-kernel
; RUN: %{report} -amdgpu-inline-large-kernel=0 | %{gone} -DCALLEE=shared

; RUN: %{report} -amdgpu-inline-price-per-byte=200 | %{named} -DCALLEE=framed -DKNOB=price-per-byte
; RUN: %{report} -amdgpu-inline-price-per-byte=0 | %{gone} -DCALLEE=framed
