; The threshold is multiplied by 11, or by the knob, which takes fractions.

; DEFINE: %{cases} = %S/../Inputs/gpu/threshold-multiplier.ll
; DEFINE: %{opt} = opt -mtriple=amdgcn-amd-amdhsa -S %{cases} -passes=inline
; DEFINE: %{check} = FileCheck %{cases} --implicit-check-not="call {{.*}}@f_"

; RUN: %{opt} -inline-threshold=100 | %{check}
; RUN: %{opt} -inline-threshold=100 -amdgpu-inline-threshold-multiplier=5.5 \
; RUN:   | %{check} --check-prefixes=CHECK,HALF

; A value that makes no sense is an error.
; RUN: not %{opt} -amdgpu-inline-threshold-multiplier=-1 2>&1 \
; RUN:   | FileCheck %{cases} --check-prefix=BAD
; RUN: not %{opt} -amdgpu-inline-threshold-multiplier=nan 2>&1 \
; RUN:   | FileCheck %{cases} --check-prefix=BAD
; RUN: not %{opt} -amdgpu-inline-threshold-multiplier=inf 2>&1 \
; RUN:   | FileCheck %{cases} --check-prefix=BAD
; RUN: not %{opt} -amdgpu-inline-threshold-multiplier=5,5 2>&1 \
; RUN:   | FileCheck %{cases} --check-prefix=BAD
; RUN: not %{opt} -amdgpu-inline-threshold-multiplier= 2>&1 \
; RUN:   | FileCheck %{cases} --check-prefix=BAD
; RUN: not %{opt} -amdgpu-inline-growth-budget=-1 2>&1 \
; RUN:   | FileCheck %{cases} --check-prefix=NEGATIVE
