; A call that stays takes the values of small locals in place of their
; addresses, where nothing could tell the difference.

; DEFINE: %{cases} = %S/../Inputs/gpu/locals-by-value.ll
; DEFINE: %{opt} = opt -mtriple=nvptx64-nvidia-cuda -S %{cases}

; RUN: %{opt} -passes=pass-locals-by-value -nvptx-inline-max-by-value=35 \
; RUN:   | FileCheck %{cases} --check-prefixes=CHECK,LIMIT35
; RUN: %{opt} -passes=pass-locals-by-value -nvptx-inline-max-by-value=36 \
; RUN:   | FileCheck %{cases} --check-prefixes=CHECK,LIMIT36

; It is in the pipelines for speed, and leaves no promise behind.
; DEFINE: %{pipeline} = opt -mtriple=nvptx64-nvidia-cuda -S %s
; RUN: %{pipeline} -O2 | FileCheck %s --check-prefix=VALUE
; RUN: %{pipeline} -passes='lto<O2>' | FileCheck %s --check-prefix=VALUE
; RUN: %{pipeline} -Os | FileCheck %s --check-prefix=ADDRESS
; RUN: %{pipeline} -O2 -nvptx-inline-max-by-value=0 \
; RUN:   | FileCheck %s --check-prefix=ADDRESS

; LTO has a limit of its own.
; DEFINE: %{tight} = %{pipeline} -nvptx-inline-max-by-value-lto=3
; RUN: %{tight} -O2 | FileCheck %s --check-prefix=VALUE
; RUN: %{tight} -passes='lto-pre-link<O2>' | FileCheck %s --check-prefix=ADDRESS
; RUN: %{tight} -passes='lto<O2>' | FileCheck %s --check-prefix=ADDRESS

; The pipelines promise their default limits to the inliner.
; DEFINE: %{promise} = %{pipeline} -disable-output -print-after=promise-locals-by-value
; RUN: %{promise} -O2 2>&1 | FileCheck %s --check-prefix=PROMISE -DBYTES=256
; RUN: %{promise} -passes='lto<O2>' -nvptx-inline-max-by-value=99 2>&1 \
; RUN:   | FileCheck %s --check-prefix=PROMISE -DBYTES=48
; PROMISE: !gpu.locals.by.value = !{[[LIMIT:![0-9]+]]}
; PROMISE: [[LIMIT]] = !{i64 [[BYTES]]}

; VALUE: define internal {{.*}} @square(i32
; VALUE-NOT: gpu.locals.by.value
; ADDRESS: define internal {{.*}} @square(ptr
define internal void @square(ptr addrspace(5) %p) noinline {
  %x = load i32, ptr addrspace(5) %p
  %y = mul i32 %x, %x
  store i32 %y, ptr addrspace(5) %p
  ret void
}

define i32 @caller(i32 %x) {
  %local = alloca i32, addrspace(5)
  store i32 %x, ptr addrspace(5) %local
  call void @square(ptr addrspace(5) %local)
  %y = load i32, ptr addrspace(5) %local
  ret i32 %y
}
