; The report lists the calls that each kernel still reaches, costliest first.

; DEFINE: %{cases} = %S/../Inputs/gpu/surviving-calls.ll
; DEFINE: %{opt} = opt -mtriple=nvptx64-nvidia-cuda -S %{cases}

; RUN: %{opt} -passes=inliner-wrapper,gpu-inline-report -gpu-inline-report-limit=0 -pass-remarks-analysis=gpu-inline -disable-output 2>&1 \
; RUN:   | FileCheck %{cases}

; With no inliner before it, the report judges the calls itself.
; RUN: %{opt} -passes=gpu-inline-report -gpu-inline-report-limit=0 -pass-remarks-analysis=gpu-inline -disable-output 2>&1 \
; RUN:   | FileCheck %{cases}

; It is brief by default, but a remark file has everything.
; RUN: %{opt} -passes=gpu-inline-report -pass-remarks-analysis=gpu-inline -disable-output 2>&1 \
; RUN:   | FileCheck %{cases} --check-prefix=BRIEF
; RUN: %{opt} -passes=gpu-inline-report -pass-remarks-output=- -disable-output \
; RUN:   | FileCheck %{cases} --check-prefix=YAML

; It ends each pipeline, and is silent unless asked.
; RUN: %{opt} -passes='default<O2>' -pass-remarks-analysis=gpu-inline -disable-output 2>&1 \
; RUN:   | FileCheck %{cases} --check-prefix=PIPELINE
; RUN: %{opt} -passes='thinlto<O2>' -pass-remarks-analysis=gpu-inline -disable-output 2>&1 \
; RUN:   | FileCheck %{cases} --check-prefix=PIPELINE
; RUN: %{opt} -passes='lto<O2>' -pass-remarks-analysis=gpu-inline -disable-output 2>&1 \
; RUN:   | FileCheck %{cases} --check-prefix=PIPELINE
; RUN: %{opt} -O2 -disable-output 2>&1 | count 0

; Its advice is true.
; RUN: %{opt} -O2 | FileCheck %{cases} --check-prefix=UNADVISED
; RUN: %{opt} -O2 -force-attribute=_ZN4hash3mixILi4EEEvPj:alwaysinline \
; RUN:   | FileCheck %{cases} --check-prefix=ADVISED
