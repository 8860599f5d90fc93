; What a wrapper calls is judged where the call to the wrapper stood.

; DEFINE: %{cases} = %S/../Inputs/gpu/wrapper-inner-call.ll
; RUN: %python %S/../Inputs/gpu/repeat.py %{cases} > %t.ll
; DEFINE: %{opt} = opt -mtriple=nvptx64-nvidia-cuda -S %t.ll -passes=inline
; DEFINE: %{check} = FileCheck %{cases} --implicit-check-not="call {{.*}}@f_"

; RUN: %{opt} -inline-threshold=10 -inlinehint-threshold=100 | %{check}
