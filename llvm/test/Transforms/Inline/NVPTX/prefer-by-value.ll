; Locals that will go by value earn no bonus if inlining would copy much.

; DEFINE: %{cases} = %S/../Inputs/gpu/prefer-by-value.ll
; RUN: %python %S/../Inputs/gpu/repeat.py %{cases} > %t.ll
; DEFINE: %{opt} = opt -mtriple=nvptx64-nvidia-cuda -S %t.ll
; DEFINE: %{promised} = %{opt} -passes='promise-locals-by-value,cgscc(inline)'
; DEFINE: %{check} = FileCheck %{cases} --implicit-check-not="call {{.*}}@f_"

; RUN: %{promised} | %{check} --check-prefixes=CHECK,PREFER
; RUN: %{promised} -nvptx-inline-prefer-by-value=0 | %{check}
; RUN: %{promised} -nvptx-inline-max-by-value=0 | %{check}
; RUN: %{promised} -nvptx-inline-max-by-value=3 | %{check}

; Nothing would free the locals after the inliner alone.
; RUN: %{opt} -passes=inline | %{check}
