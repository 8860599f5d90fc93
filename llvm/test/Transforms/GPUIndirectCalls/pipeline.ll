; Where the pipelines promote calls, and that the new calls are inlined.
; REQUIRES: amdgpu-registered-target, nvptx-registered-target

; DEFINE: %{amdgpu} = opt -mtriple=amdgcn-amd-amdhsa -S
; DEFINE: %{nvptx} = opt -mtriple=nvptx64-nvidia-cuda -S
; DEFINE: %{check} = FileCheck %s --implicit-check-not="call {{.*}}i32"
; RUN: %{amdgpu} %s -O1 | %{check} --check-prefixes=CHECK,GUESS
; RUN: %{nvptx} %s -O3 | %{check} --check-prefixes=CHECK,GUESS
; RUN: %{amdgpu} %s -passes='lto<O2>' | %{check} --check-prefixes=CHECK,GUESS
; RUN: %{nvptx} %s -passes='lto<O2>' | %{check} --check-prefixes=CHECK,GUESS

; A guess waits for the link, and is never made at OpenMP's outlined regions.
; RUN: %{amdgpu} %s -passes='lto-pre-link<O2>' | %{check} --check-prefixes=CHECK,NO-GUESS
; RUN: %{nvptx} %s -passes='thinlto-pre-link<O2>' | %{check} --check-prefixes=CHECK,NO-GUESS
; RUN: sed 's/^;OPENMP//' %s | %{nvptx} -O3 | %{check} --check-prefixes=CHECK,NO-GUESS

; RUN: %{amdgpu} %s -O0 | %{check} --check-prefixes=CHECK,OFF,NO-GUESS
; RUN: %{nvptx} %s -passes='lto<O0>' | %{check} --check-prefixes=CHECK,OFF,NO-GUESS
; RUN: %{nvptx} %s -O3 -nvptx-inline-max-indirect-targets=0 | %{check} --check-prefixes=CHECK,OFF,NO-GUESS

; The second run of the inliner simplifies only the functions that changed.
; RUN: %{nvptx} %s -O3 -debug-pass-manager -disable-output 2>&1 | FileCheck %s --check-prefix=AGAIN
; AGAIN:     Running pass: GPUIndirectCallsPass
; AGAIN-NOT: Running pass: GVNPass on square
; AGAIN:     Running pass: GVNPass on closed

@table = constant [2 x ptr] [ptr @square, ptr @third]

define internal i32 @square(i32 %x) {
  %r = mul i32 %x, %x
  ret i32 %r
}

define internal i32 @third(i32 %x) {
  %r = udiv i32 %x, 3
  ret i32 %r
}

; CHECK-LABEL: @closed(
; OFF: call i32 %f(
define i32 @closed(i64 %i, i32 %x) {
  %slot = getelementptr inbounds ptr, ptr @table, i64 %i
  %f = load ptr, ptr %slot
  %r = call i32 %f(i32 %x)
  ret i32 %r
}

; CHECK-LABEL: @open(
; GUESS:        udiv i32 %x, 3
; GUESS:        call i32 %f(
; NO-GUESS-NOT: icmp
; NO-GUESS:     call i32 %f(
define i32 @open(ptr %f, i32 %x) {
  %r = call i32 %f(i32 %x)
  ret i32 %r
}

;OPENMP !llvm.module.flags = !{!0}
;OPENMP !0 = !{i32 7, !"openmp-device", i32 51}
