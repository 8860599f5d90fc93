; Each kernel that enters a cycle of calls is charged for all of its members,
; whichever of them are emitted first, and even if they claim not to recurse.

; DEFINE: %{llc} = llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 -filetype=obj | llvm-readelf --notes -
; RUN: cat %s | %{llc} | FileCheck %s
; RUN: sed 's/nounwind/norecurse/' %s | %{llc} | FileCheck %s

; CHECK-COUNT-3: .vgpr_count: 90

define internal void @first() nounwind {
  call void @hub()
  ret void
}

define internal void @hub() nounwind {
  call void @first()
  call void @hungry()
  ret void
}

define internal void @hungry() nounwind {
  call void asm sideeffect "", "~{v89}"()
  call void @first()
  ret void
}

define amdgpu_kernel void @from_hungry() #0 {
  call void @hungry()
  ret void
}

define amdgpu_kernel void @from_first() #0 {
  call void @first()
  ret void
}

define amdgpu_kernel void @from_hub() #0 {
  call void @hub()
  ret void
}

attributes #0 = { "amdgpu-flat-work-group-size"="1,256" }
