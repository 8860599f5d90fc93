; Only a function with a call to combine pays for the uniformity analysis.

; RUN: opt -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -disable-output %s \
; RUN:   -passes=amdgpu-uniform-intrinsic-combine -debug-pass-manager 2>&1 \
; RUN:   | FileCheck %s --implicit-check-not=UniformityInfoAnalysis

define i32 @other_intrinsic(i32 %x) {
  %r = call i32 @llvm.amdgcn.readfirstlane(i32 %x)
  ret i32 %r
}

; CHECK: Running analysis: UniformityInfoAnalysis on ballot
define i32 @ballot(i1 %x) {
  %r = call i32 @llvm.amdgcn.ballot.i32(i1 %x)
  ret i32 %r
}

; CHECK: Running analysis: UniformityInfoAnalysis on permlane
define i32 @permlane(i32 %x) {
  %r = call i32 @llvm.amdgcn.permlane64(i32 %x)
  ret i32 %r
}

; CHECK: Running analysis: UniformityInfoAnalysis on readlane
define i32 @readlane(i32 %x) {
  %r = call i32 @llvm.amdgcn.readlane(i32 %x, i32 1)
  ret i32 %r
}
