; The only call to a function that then disappears has 15000 x 11 taken off its
; cost, once. Here there is no other threshold.

; DEFINE: %{cases} = %S/../Inputs/gpu/one-live-use.ll
; RUN: %python %S/../Inputs/gpu/repeat.py %{cases} > %t.ll
; DEFINE: %{opt} = opt -mtriple=nvptx64-nvidia-cuda -S %t.ll -passes=inline
; DEFINE: %{check} = FileCheck %{cases} --implicit-check-not="call {{.*}}@f_"

; RUN: %{opt} -inline-threshold=0 | %{check}
; RUN: %{opt} -inline-threshold=0 -nvptx-inline-threshold-one-live-use=14999 \
; RUN:   | %{check} --check-prefixes=CHECK,LOWER
