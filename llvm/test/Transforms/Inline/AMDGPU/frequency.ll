; A local is worth fewer copies if its accesses are rare, by a profile or by
; LLVM's estimate.

; DEFINE: %{cases} = %S/../Inputs/gpu/frequency.ll
; RUN: %python %S/../Inputs/gpu/repeat.py %{cases} > %t.ll
; DEFINE: %{opt} = opt -mtriple=amdgcn-amd-amdhsa -S %t.ll -passes=inline
; DEFINE: %{check} = FileCheck %{cases} --implicit-check-not="call {{.*}}@f_"

; RUN: %{opt} | %{check}
; RUN: %{opt} -pass-remarks-missed=inline -disable-output 2>&1 \
; RUN:   | FileCheck %{cases} --check-prefix=REMARK
