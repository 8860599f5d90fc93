; In code for linking, the callers of a function that no kernel reaches share the
; worth of one local.

; DEFINE: %{cases} = %S/../Inputs/gpu/library-functions.ll
; RUN: %python %S/../Inputs/gpu/repeat.py %{cases} > %t.ll
; DEFINE: %{opt} = opt -mtriple=amdgcn-amd-amdhsa -S -passes=inline
; DEFINE: %{check} = FileCheck %{cases} --implicit-check-not="call {{.*}}@f_"

; RUN: %{opt} %t.ll | %{check}
; RUN: sed "s/^; FLAG //" %t.ll | %{opt} | %{check} --check-prefixes=CHECK,LINKED
