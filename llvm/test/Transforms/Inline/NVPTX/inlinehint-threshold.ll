; inlinehint raises the threshold before the multiplier, and never lowers it.

; DEFINE: %{cases} = %S/../Inputs/gpu/inlinehint-threshold.ll
; DEFINE: %{opt} = opt -mtriple=nvptx64-nvidia-cuda -S %{cases} -passes=inline
; DEFINE: %{check} = FileCheck %{cases} --implicit-check-not="call {{.*}}@f_"

; RUN: %{opt} -inline-threshold=100 -inlinehint-threshold=200 | %{check}
; RUN: %{opt} -inline-threshold=100 -inlinehint-threshold=1 \
; RUN:   | %{check} --check-prefixes=CHECK,LOW
