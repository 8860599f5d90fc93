; A call that is hot only by an estimate has a higher threshold, but its copies
; together get no more than others do: here 3 x 1100.

; DEFINE: %{cases} = %S/../Inputs/gpu/hot-copies.ll
; RUN: %python %S/../Inputs/gpu/repeat.py %{cases} > %t.ll
; DEFINE: %{opt} = opt -mtriple=nvptx64-nvidia-cuda -S %t.ll -passes=inline
; DEFINE: %{check} = FileCheck %{cases} --implicit-check-not="call {{.*}}@f_"

; DEFINE: %{hot} = %{opt} -inline-threshold=100 -locally-hot-callsite-threshold=200 -hot-callsite-rel-freq=2
; RUN: %{hot} | %{check}
