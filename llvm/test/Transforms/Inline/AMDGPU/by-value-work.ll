; Values are moved at every call, so many of them need a callee that usually
; does enough work to hide that.

; DEFINE: %{cases} = %S/../Inputs/gpu/by-value-work.ll
; RUN: %python %S/../Inputs/gpu/repeat.py %{cases} \
; RUN:   | opt -mtriple=amdgcn-amd-amdhsa -S -passes=pass-locals-by-value \
; RUN:   | FileCheck %{cases}
