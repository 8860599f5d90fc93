; A template that stays a call is made local, so that it can lose the pointers
; it does not need.

; DEFINE: %{cases} = %S/../Inputs/gpu/localize-odr.ll
; DEFINE: %{opt} = opt -mtriple=amdgcn-amd-amdhsa -S %{cases}

; RUN: %{opt} -O2 -amdgpu-inline-localize-odr \
; RUN:   | FileCheck %{cases} --check-prefixes=CHECK,LOCAL
; RUN: %{opt} -O2 -amdgpu-inline-localize-odr=false \
; RUN:   | FileCheck %{cases} --check-prefixes=CHECK,SHARED
; RUN: %{opt} -Os -amdgpu-inline-localize-odr \
; RUN:   | FileCheck %{cases} --check-prefixes=CHECK,SHARED
; RUN: %{opt} -passes='lto-pre-link<O2>' -amdgpu-inline-localize-odr \
; RUN:   | FileCheck %{cases} --check-prefixes=CHECK,SHARED

; The default.
; RUN: %{opt} -O2 | FileCheck %{cases} --check-prefixes=CHECK,SHARED
