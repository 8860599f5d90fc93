; The report names the knob that refused a call, and changing that knob alone
; makes the call go.

; DEFINE: %{cases} = %S/../Inputs/gpu/report-knobs.ll
; RUN: %python %S/../Inputs/gpu/repeat.py %{cases} | sed s/amdgpu_kernel/ptx_kernel/ > %t.ll
; DEFINE: %{opt} = opt -mtriple=nvptx64-nvidia-cuda %t.ll
; DEFINE: %{report} = %{opt} -O2 -pass-remarks-analysis=gpu-inline -disable-output 2>&1
; DEFINE: %{named} = FileCheck %{cases} --check-prefix=NAMED
; DEFINE: %{gone} = FileCheck %{cases} --check-prefix=GONE

; RUN: %{report} -nvptx-inline-threshold-multiplier=11 | %{named} -DCALLEE=costly -DKNOB=threshold-multiplier
; RUN: %{report} -nvptx-inline-threshold-multiplier=30 | %{gone} -DCALLEE=costly

; RUN: %{report} -nvptx-inline-threshold-one-live-use=0 | %{named} -DCALLEE=sole -DKNOB=threshold-one-live-use
; RUN: %{report} -nvptx-inline-threshold-one-live-use=15000 | %{gone} -DCALLEE=sole

; RUN: %{report} -nvptx-inline-max-bb=2 | %{named} -DCALLEE=branchy -DKNOB=max-bb
; RUN: %{report} -nvptx-inline-max-bb=3 | %{gone} -DCALLEE=branchy

; RUN: %{report} -nvptx-inline-growth-budget=1 | %{named} -DCALLEE=long -DKNOB=growth-budget
; RUN: %{report} -nvptx-inline-growth-budget=100 | %{gone} -DCALLEE=long

; RUN: %{report} -nvptx-inline-max-copies=3 -nvptx-inline-large-kernel=0 | %{named} -DCALLEE=repeated -DKNOB=max-copies
; RUN: %{report} -nvptx-inline-max-copies=10 -nvptx-inline-large-kernel=0 | %{gone} -DCALLEE=repeated

; RUN: %{report} -nvptx-inline-large-kernel=300 | %{named} -DCALLEE=shared -DKNOB=large-kernel
; RUN: %{report} -nvptx-inline-large-kernel=0 | %{gone} -DCALLEE=shared

; RUN: %{report} -nvptx-inline-price-per-byte=200 | %{named} -DCALLEE=framed -DKNOB=price-per-byte
; RUN: %{report} -nvptx-inline-price-per-byte=0 | %{gone} -DCALLEE=framed
