; The calls that share targets may offer the inliner 50000 instructions in all.
; REQUIRES: amdgpu-registered-target, nvptx-registered-target

; A target counts as its size, up to 1000, and 3 more for its test. Here the
; other target has one instruction, so 49 calls offer 49343 and 50 offer 50350.
; DEFINE: %{write} = %python %S/Inputs/many-calls.py
; DEFINE: %{opt} = opt -passes=gpu-indirect-calls -disable-output \
; DEFINE:   -pass-remarks=gpu-indirect-calls -pass-remarks-missed=gpu-indirect-calls
; DEFINE: %{amdgpu} = %{opt} -mtriple=amdgcn-amd-amdhsa 2>&1
; DEFINE: %{nvptx} = %{opt} -mtriple=nvptx64-nvidia-cuda 2>&1
; RUN: %{write} 49 2000 small | %{amdgpu} | grep "promoted to" | count 49
; RUN: %{write} 49 2000 small | %{nvptx} | grep "promoted to" | count 49
; RUN: %{write} 50 2000 small | %{amdgpu} | grep "could copy 50350 instructions" | count 50
; RUN: %{write} 50 2000 small | %{nvptx} | grep "could copy 50350 instructions" | count 50
; RUN: %{write} 50 993 small | %{nvptx} | grep "promoted to" | count 50

; One function may gain 1000 tests.
; RUN: %{write} 1 1 small 1000 | %{amdgpu} | grep "promoted to" | count 1000
; RUN: %{write} 1 1 small 1001 | %{amdgpu} | grep "would gain 1001 tests" | count 1001
; RUN: %{write} 2 1 small 1000 | %{nvptx} | grep "promoted to" | count 2000

; A call with one possible target is always made direct.
; RUN: %{write} 50 2000 large | %{nvptx} | grep "promoted to" | count 50
