; AMDGPU always links with LTO, which drops unused functions early. So a caller
; that no kernel reaches keeps the whole worth of its locals.

; DEFINE: %{cases} = %S/../Inputs/gpu/library-functions.ll
; RUN: %python %S/../Inputs/gpu/repeat.py %{cases} > %t.ll
; DEFINE: %{opt} = opt -mtriple=amdgcn-amd-amdhsa -S -passes=inline
; DEFINE: %{check} = FileCheck %{cases} --implicit-check-not="call {{.*}}@f_"

; RUN: %{opt} %t.ll | %{check}
; RUN: sed "s/^; FLAG //" %t.ll | %{opt} | %{check}
