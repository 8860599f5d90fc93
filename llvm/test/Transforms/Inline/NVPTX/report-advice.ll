; The report's flags work as they are printed, also for a callee that a pass has
; renamed.

; DEFINE: %{cases} = %S/../Inputs/gpu/report-advice.ll
; RUN: sed s/amdgpu_kernel/ptx_kernel/ %{cases} > %t.ll
; DEFINE: %{opt} = opt -mtriple=nvptx64-nvidia-cuda %t.ll

; RUN: %{opt} -O2 -S | FileCheck %{cases} --check-prefix=BEFORE
; RUN: %{opt} -O2 -pass-remarks-analysis=gpu-inline -disable-output 2>&1 \
; RUN:   | sed -n 's/.* or pass -mllvm //p' > %t.flags
; RUN: FileCheck %{cases} --check-prefix=FLAGS < %t.flags
; RUN: %{opt} -O2 -S @%t.flags | FileCheck %{cases} --check-prefix=AFTER
