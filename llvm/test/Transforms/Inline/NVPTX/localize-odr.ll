; A template that stays a call is made local, so that it can lose the pointers
; it does not need.

; DEFINE: %{cases} = %S/../Inputs/gpu/localize-odr.ll
; DEFINE: %{opt} = opt -mtriple=nvptx64-nvidia-cuda -S %{cases}

; RUN: %{opt} -O2 -nvptx-inline-localize-odr \
; RUN:   | FileCheck %{cases} --check-prefixes=CHECK,LOCAL
; RUN: %{opt} -O2 -nvptx-inline-localize-odr=false \
; RUN:   | FileCheck %{cases} --check-prefixes=CHECK,SHARED
; RUN: %{opt} -Os -nvptx-inline-localize-odr \
; RUN:   | FileCheck %{cases} --check-prefixes=CHECK,SHARED
; RUN: %{opt} -passes='lto-pre-link<O2>' -nvptx-inline-localize-odr \
; RUN:   | FileCheck %{cases} --check-prefixes=CHECK,SHARED

; The default.
; RUN: %{opt} -O2 | FileCheck %{cases} --check-prefixes=CHECK,LOCAL
