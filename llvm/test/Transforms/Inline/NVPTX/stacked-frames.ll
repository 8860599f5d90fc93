; Two callees share their stack memory. Once one is inlined, its frame lies
; under the other's.

; DEFINE: %{cases} = %S/../Inputs/gpu/stacked-frames.ll
; DEFINE: %{opt} = opt -mtriple=nvptx64-nvidia-cuda -S %{cases} -passes=inline
; DEFINE: %{check} = FileCheck %{cases} --implicit-check-not="call {{.*}}@f_"

; RUN: %{opt} | %{check} --check-prefixes=CHECK,LIMIT
; RUN: %{opt} -nvptx-inline-max-stacked-frame=257 | %{check}
; RUN: %{opt} -nvptx-inline-max-stacked-frame=0 | %{check}
; RUN: %{opt} -pass-remarks-missed=inline -disable-output 2>&1 \
; RUN:   | FileCheck %{cases} --check-prefix=REMARK
