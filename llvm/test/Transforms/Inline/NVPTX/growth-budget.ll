; Inlining may grow a function to the budget plus ten times its own size. No
; threshold, hint or bonus goes past that.

; DEFINE: %{cases} = %S/../Inputs/gpu/growth-budget.ll
; RUN: %python %S/../Inputs/gpu/repeat.py %{cases} > %t.ll
; DEFINE: %{opt} = opt -mtriple=nvptx64-nvidia-cuda -S %t.ll
; DEFINE: %{check} = FileCheck %{cases} --implicit-check-not="call {{.*}}@f_"

; RUN: %{opt} -passes=inline -inline-threshold=1000000 -nvptx-inline-growth-budget=980 \
; RUN:   | %{check} --check-prefixes=CHECK,SMALL
; RUN: %{opt} -passes=inline -inline-threshold=1000000 -nvptx-inline-growth-budget=979 \
; RUN:   | %{check} --check-prefixes=CHECK,SMALL,LESS
; RUN: %{opt} -passes=inline -inline-threshold=1000000 -nvptx-inline-growth-budget=979 -pass-remarks-missed=inline -disable-output 2>&1 \
; RUN:   | FileCheck %{cases} --check-prefix=REMARK
; RUN: %{opt} -inline-threshold=1000000 -nvptx-inline-growth-budget=980 -passes=module-inline \
; RUN:   | %{check} --check-prefixes=CHECK,SMALL

; Only an explicit request does.
; RUN: %{opt} -passes=inline -inline-threshold=1000000 -nvptx-inline-growth-budget=0 \
; RUN:   | %{check}
; RUN: %{opt} -passes=inline -nvptx-inline-growth-budget=1 -inline-all-viable-calls | %{check}
