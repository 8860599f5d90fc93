; Under a kernel of over 3000 instructions, a callee of over 100 that has
; several calls has a penalty of 200, which leaves at least 45.

; DEFINE: %{cases} = %S/../Inputs/gpu/large-kernel.ll
; RUN: %python %S/../Inputs/gpu/repeat.py %{cases} > %t.ll
; DEFINE: %{opt} = opt -mtriple=nvptx64-nvidia-cuda -S %t.ll
; DEFINE: %{check} = FileCheck %{cases} --implicit-check-not="call {{.*}}@f_"

; DEFINE: %{on} = %{opt} -passes='require<gpu-specializes-calls>,inliner-wrapper'
; RUN: %{on} | %{check} --check-prefixes=CHECK,LARGE
; RUN: %{on} -pass-remarks-missed=inline -disable-output 2>&1 \
; RUN:   | FileCheck %{cases} --check-prefix=REMARK
; RUN: %{on} -inline-threshold=246 | %{check}
; RUN: %{on} -inline-threshold=245 | %{check} --check-prefixes=CHECK,LARGE

; A size of 0 turns it off.
; RUN: %{opt} -passes='require<gpu-specializes-calls>,inliner-wrapper' -nvptx-inline-large-kernel=0 | %{check}

; The inliner alone has no penalty, as nothing would make the calls cheap.
; RUN: %{opt} -passes=inline -nvptx-inline-large-kernel=3000 | %{check}
