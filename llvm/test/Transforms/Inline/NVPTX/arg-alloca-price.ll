; A local is freed only when every call that takes it goes, so those calls get
; the bonus together or not at all. They may copy 8000 instructions, and a price
; per byte on top.

; DEFINE: %{cases} = %S/../Inputs/gpu/arg-alloca-price.ll
; RUN: %python %S/../Inputs/gpu/repeat.py %{cases} > %t.ll
; DEFINE: %{opt} = opt -mtriple=nvptx64-nvidia-cuda -S %t.ll -passes=inline
; DEFINE: %{check} = FileCheck %{cases} --implicit-check-not="call {{.*}}@f_"

; RUN: %{opt} -inline-threshold=0 -inline-cost-full -nvptx-inline-price-per-byte=10 \
; RUN:   | %{check} --check-prefixes=CHECK,TEN
; RUN: %{opt} -inline-threshold=0 -inline-cost-full -nvptx-inline-price-per-byte=9 \
; RUN:   | %{check} --check-prefixes=CHECK,TEN,NINE

; The default is far more.
; RUN: %{opt} -inline-threshold=0 -inline-cost-full | %{check}
