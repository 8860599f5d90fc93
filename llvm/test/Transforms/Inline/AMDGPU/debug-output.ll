; -debug-only tells the figures behind each decision.

; DEFINE: %{cases} = %S/../Inputs/gpu/frequency.ll
; RUN: %python %S/../Inputs/gpu/repeat.py %{cases} > %t.ll
; DEFINE: %{opt} = opt -mtriple=amdgcn-amd-amdhsa -S %t.ll -passes=inline

; REQUIRES: asserts
; RUN: %{opt} -debug-only=gpu-inline -disable-output 2>&1 | FileCheck %s
; CHECK:      cold_large calls f_501: 501 instructions, 1 sites, 1 calls, frequency 0.0005
; CHECK-NEXT: 16 bytes of locals take 501 copied instructions, and are worth 500
