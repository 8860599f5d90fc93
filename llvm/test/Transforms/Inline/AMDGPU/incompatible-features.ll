; A wrapper is not inlined over features or modes that its caller lacks, and the
; remark names them.

; RUN: opt -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -passes=inline \
; RUN:   -pass-remarks-missed=inline -disable-output %s 2>&1 | FileCheck %s

declare void @work()

define void @dots() "target-features"="+dpp,+dot1-insts" {
  call void @work()
  ret void
}

define void @no_ieee() "amdgpu-ieee"="false" {
  call void @work()
  ret void
}

; CHECK: 'dots' not inlined {{.*}}: conflicting attributes (only the callee has +dot1-insts){{$}}
; CHECK: 'no_ieee' not inlined {{.*}}: conflicting attributes (only the callee has "amdgpu-ieee"="false"){{$}}
define void @caller() "target-features"="+dpp" {
  call void @dots()
  call void @no_ieee()
  ret void
}
