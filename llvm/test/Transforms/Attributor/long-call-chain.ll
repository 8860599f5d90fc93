; Only the last of a long chain of calls reads the work-item's y. A search that
; gave up on the way would mark the kernel as not needing it.

; REQUIRES: amdgpu-registered-target
; RUN: %python %S/../Inline/Inputs/gpu/repeat.py %s \
; RUN:   | opt -mtriple=amdgcn-amd-amdhsa -passes=amdgpu-attributor -S | FileCheck %s

; That z is marked shows that the search reached the end.
; CHECK: define amdgpu_kernel void @kernel({{.*}}) [[NEEDS:#[0-9]+]]
; CHECK: attributes [[NEEDS]] = {
; CHECK-NOT: "amdgpu-no-workitem-id-y"
; CHECK-SAME: "amdgpu-no-workitem-id-z"
define amdgpu_kernel void @kernel(ptr addrspace(1) %out) {
  %y = call i32 @link0()
  store i32 %y, ptr addrspace(1) %out
  ret void
}

; REPEAT 1100: define internal i32 @link{i}() {|%y = call i32 @link{j}()|ret i32 %y|}

define internal i32 @link1100() {
  %y = call i32 @llvm.amdgcn.workitem.id.y()
  ret i32 %y
}
