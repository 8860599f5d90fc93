; A callee earns 2 for each generic access through a pointer whose address space
; the caller knows, from 16 accesses to 500. Here that is the whole threshold.

; DEFINE: %{cases} = %S/../Inputs/gpu/address-space-bonus.ll
; RUN: %python %S/../Inputs/gpu/repeat.py %{cases} > %t.ll
; DEFINE: %{opt} = opt -mtriple=nvptx64-nvidia-cuda -S %t.ll -passes=inline
; DEFINE: %{check} = FileCheck %{cases} --implicit-check-not="call {{.*}}@f_"

; RUN: %{opt} -inline-threshold=0 -inline-cost-full | %{check}
; RUN: %{opt} -inline-threshold=0 -inline-cost-full -nvptx-inline-address-space-bonus=0 \
; RUN:   | %{check} --check-prefixes=CHECK,OFF
