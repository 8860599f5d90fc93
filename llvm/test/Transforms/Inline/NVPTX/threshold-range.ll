; Raising a threshold or a bonus never refuses a call that was accepted.

; DEFINE: %{cases} = %S/../Inputs/gpu/threshold-range.ll
; DEFINE: %{opt} = opt -mtriple=nvptx64-nvidia-cuda -S %{cases} -passes=inline
; DEFINE: %{check} = FileCheck %{cases} --implicit-check-not="call {{.*}}@f_"

; RUN: %{opt} -inline-threshold=1400000 | %{check}
; RUN: %{opt} -inline-threshold=200000000 | %{check}
; RUN: %{opt} -inline-threshold=2147483647 | %{check}
; RUN: %{opt} -inline-threshold=100000 -nvptx-inline-threshold-multiplier=1e300 \
; RUN:   | %{check}
; RUN: %{opt} -inline-threshold=2147483647 -nvptx-inline-arg-alloca-cost=4294967295 -nvptx-inline-threshold-one-live-use=4294967295 -nvptx-inline-price-per-byte=4294967295 -nvptx-inline-max-copies=4294967295 -nvptx-inline-growth-budget=4294967295 -nvptx-inline-max-bb=18446744073709551615 \
; RUN:   | %{check}

; A hot site gets no less than an ordinary one.
; RUN: %{opt} -inline-threshold=100000 -locally-hot-callsite-threshold=525 -hot-callsite-rel-freq=2 \
; RUN:   | %{check}
