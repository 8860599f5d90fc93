; A callee that is only a call and a return is inlined whatever the threshold.

; DEFINE: %{cases} = %S/../Inputs/gpu/wrapper-calls.ll
; DEFINE: %{opt} = opt -mtriple=amdgcn-amd-amdhsa -S %{cases} -passes=inline
; DEFINE: %{check} = FileCheck %{cases} --implicit-check-not="call {{.*}}@f_"

; RUN: %{opt} -inline-threshold=-1000 -inlinehint-threshold=-1000 | %{check}
; RUN: %{opt} -inline-threshold=-1000 -inlinehint-threshold=-1000 -amdgpu-inline-wrapper-calls=false \
; RUN:   | %{check} --check-prefixes=CHECK,OFF
; RUN: %{opt} -inline-threshold=-1000 -inlinehint-threshold=-1000 -pass-remarks=inline -disable-output 2>&1 \
; RUN:   | FileCheck %{cases} --check-prefix=REMARK
