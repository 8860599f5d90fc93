; An indirect call is charged for the functions that an unknown call can reach.
; Each run changes how @hungry, which needs 100 registers, can be reached.

; DEFINE: %{llc} = llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 | llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx900 -filetype=obj | llvm-readelf --symbols -
; DEFINE: %{charged} = %{llc} | FileCheck %s -D#LIGHT=100
; RUN: cat %s | %{llc} | FileCheck %s -D#LIGHT=50
; RUN: sed 's/^;ADDRESS//' %s | %{charged}
; RUN: sed 's/^;CALL//' %s | %{charged}
; RUN: sed 's/internal void @wrapper/void @wrapper/' %s | %{charged}
; RUN: sed 's/@wrapper(ptr %%f) norecurse/@wrapper(ptr %%f)/' %s | %{charged}

; The search for callers gives up after 1024 calls, with the safe answer.
; RUN: %python -c "print(open(r'%s').read().replace('\n;MANY', '\n  call void @hungry()' * 1022))" | %{llc} | FileCheck %s -D#LIGHT=50
; RUN: %python -c "print(open(r'%s').read().replace('\n;MANY', '\n  call void @hungry()' * 1023))" | %{charged}

; CHECK-DAG: {{^ *[0-9]+: 0*}}[[#%x,LIGHT]] {{.*}} light.num_vgpr
; CHECK-DAG: {{^ *[0-9]+: 0*}}64 {{.*}} heavy.num_vgpr

@hook = global ptr @target
;ADDRESS @other_hook = global ptr @wrapper

define internal void @hungry() norecurse {
  call void asm sideeffect "", "~{v99}"()
  ret void
}

define internal void @target() norecurse {
  call void asm sideeffect "", "~{v49}"()
;CALL call void @hungry()
  ret void
}

; With an indirect call of its own, this still counts what it calls by name.
define internal void @wrapper(ptr %f) norecurse {
  call void @hungry()
  call void %f()
  ret void
}

define amdgpu_kernel void @heavy(ptr %f) "amdgpu-flat-work-group-size"="1,256" {
  call void @wrapper(ptr %f)
;MANY
  call void %f()
  ret void
}

define amdgpu_kernel void @light(ptr %f) "amdgpu-flat-work-group-size"="1,256" {
  call void %f()
  ret void
}
