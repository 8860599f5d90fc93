; A pointer into constant memory that all lanes share is moved to a scalar
; register, so that the callee's loads through it are scalar too.

; REQUIRES: amdgpu-registered-target, nvptx-registered-target
; DEFINE: %{opt} = opt -S -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -passes=gpu-specialize-calls
; RUN: %{opt} %s | FileCheck %s
; RUN: %{opt} %s | llc -mcpu=gfx90a | FileCheck %s --check-prefix=CODE
; RUN: %{opt} %s -amdgpu-inline-no-rewrite=uniform | FileCheck %s --check-prefix=OFF

; NVPTX has no scalar registers.
; RUN: sed -e s/amdgpu_kernel/ptx_kernel/ -e s/amdgcn.workitem.id/nvvm.read.ptx.sreg.tid/ %s \
; RUN:   | opt -S -mtriple=nvptx64-nvidia-cuda -passes=gpu-specialize-calls | FileCheck %s --check-prefix=OFF

; OFF-NOT: readfirstlane
; CODE-LABEL: {{^}}uniform:
; CODE: s_load_dword
; CODE-LABEL: {{^}}divergent:
; CODE: global_load_dword

; A kernel's parameter is the same for all lanes.
; CHECK-LABEL: define internal i32 @uniform(ptr addrspace(4) %p)
; CHECK-NEXT: call {{.*}} @llvm.amdgcn.readfirstlane
define internal i32 @uniform(ptr addrspace(4) %p) noinline {
  %x = load i32, ptr addrspace(4) %p
  ret i32 %x
}
define amdgpu_kernel void @calls_uniform(ptr addrspace(4) %p) {
  call i32 @uniform(ptr addrspace(4) %p)
  ret void
}

; Each lane has its own element.
; CHECK-LABEL: define internal i32 @divergent(ptr addrspace(4) %p)
; CHECK-NOT: readfirstlane
; CHECK: load i32
define internal i32 @divergent(ptr addrspace(4) %p) noinline {
  %x = load i32, ptr addrspace(4) %p
  ret i32 %x
}
define amdgpu_kernel void @calls_divergent(ptr addrspace(4) %base) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr i32, ptr addrspace(4) %base, i32 %id
  call i32 @divergent(ptr addrspace(4) %p)
  ret void
}

; Nothing is known of a function's parameter.
; CHECK-LABEL: define internal i32 @from_function(ptr addrspace(4) %p)
; CHECK-NOT: readfirstlane
; CHECK: load i32
define internal i32 @from_function(ptr addrspace(4) %p) noinline {
  %x = load i32, ptr addrspace(4) %p
  ret i32 %x
}
define void @calls_from_function(ptr addrspace(4) %p) convergent {
  call i32 @from_function(ptr addrspace(4) %p)
  ret void
}

; A convergent function keeps its lanes together for the call.
; CHECK-LABEL: define internal i32 @from_convergent(ptr addrspace(4) %p)
; CHECK-NEXT: call {{.*}} @llvm.amdgcn.readfirstlane
define internal i32 @from_convergent(ptr addrspace(4) %p) noinline {
  %x = load i32, ptr addrspace(4) %p
  ret i32 %x
}
define void @calls_from_convergent() convergent {
  %p = call ptr addrspace(4) @llvm.amdgcn.dispatch.ptr()
  call i32 @from_convergent(ptr addrspace(4) %p)
  ret void
}

; Any other may have its calls merged with those of other lanes.
; CHECK-LABEL: define internal i32 @from_other(ptr addrspace(4) %p)
; CHECK-NOT: readfirstlane
; CHECK: load i32
define internal i32 @from_other(ptr addrspace(4) %p) noinline {
  %x = load i32, ptr addrspace(4) %p
  ret i32 %x
}
define void @calls_from_other() {
  %p = call ptr addrspace(4) @llvm.amdgcn.dispatch.ptr()
  call i32 @from_other(ptr addrspace(4) %p)
  ret void
}

; All lanes come the same way.
; CHECK-LABEL: define internal i32 @uniform_branch(ptr addrspace(4) %p)
; CHECK-NEXT: call {{.*}} @llvm.amdgcn.readfirstlane
define internal i32 @uniform_branch(ptr addrspace(4) %p) noinline {
  %x = load i32, ptr addrspace(4) %p
  ret i32 %x
}
define amdgpu_kernel void @calls_uniform_branch(ptr addrspace(4) %a, ptr addrspace(4) %b, i1 %c) {
entry:
  br i1 %c, label %then, label %join
then:
  br label %join
join:
  %p = phi ptr addrspace(4) [ %a, %entry ], [ %b, %then ]
  call i32 @uniform_branch(ptr addrspace(4) %p)
  ret void
}

; Here they do not.
; CHECK-LABEL: define internal i32 @divergent_branch(ptr addrspace(4) %p)
; CHECK-NOT: readfirstlane
; CHECK: load i32
define internal i32 @divergent_branch(ptr addrspace(4) %p) noinline {
  %x = load i32, ptr addrspace(4) %p
  ret i32 %x
}
define amdgpu_kernel void @calls_divergent_branch(ptr addrspace(4) %a, ptr addrspace(4) %b) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %c = icmp eq i32 %id, 0
  br i1 %c, label %then, label %join
then:
  br label %join
join:
  %p = phi ptr addrspace(4) [ %a, %entry ], [ %b, %then ]
  call i32 @divergent_branch(ptr addrspace(4) %p)
  ret void
}

; The first lane may be the one with no value, which must not become everyone's.
; CHECK-LABEL: define internal i32 @undefined_lane(ptr addrspace(4) %p)
; CHECK-NOT: readfirstlane
; CHECK: load i32
define internal i32 @undefined_lane(ptr addrspace(4) %p) noinline {
  %x = load i32, ptr addrspace(4) %p
  ret i32 %x
}
define amdgpu_kernel void @calls_undefined_lane(ptr addrspace(4) %a) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %c = icmp eq i32 %id, 0
  br i1 %c, label %then, label %join
then:
  br label %join
join:
  %p = phi ptr addrspace(4) [ %a, %entry ], [ undef, %then ]
  call i32 @undefined_lane(ptr addrspace(4) %p)
  ret void
}

; Lanes leave the loop at different times.
; CHECK-LABEL: define internal i32 @after_loop(ptr addrspace(4) %p)
; CHECK-NOT: readfirstlane
; CHECK: load i32
define internal i32 @after_loop(ptr addrspace(4) %p) noinline {
  %x = load i32, ptr addrspace(4) %p
  ret i32 %x
}
define amdgpu_kernel void @calls_after_loop(ptr addrspace(4) %base) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr i32, ptr addrspace(4) %base, i32 %i
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %id
  br i1 %more, label %loop, label %done
done:
  call i32 @after_loop(ptr addrspace(4) %p)
  ret void
}

; Nothing writes a restrict parameter that is only read, so it is as good as
; constant.
; CHECK-LABEL: define internal i32 @restricted(ptr addrspace(4) %p)
; CHECK-NEXT: call {{.*}} @llvm.amdgcn.readfirstlane
define internal i32 @restricted(ptr %p) noinline {
  %x = load i32, ptr %p
  ret i32 %x
}
define amdgpu_kernel void @calls_restricted(ptr addrspace(1) noalias %global) {
  %p = addrspacecast ptr addrspace(1) %global to ptr
  call i32 @restricted(ptr %p)
  ret void
}

; Without restrict, something else may write it.
; CHECK-LABEL: define internal i32 @unrestricted(ptr addrspace(1) %p)
; CHECK-NOT: readfirstlane
; CHECK: load i32
define internal i32 @unrestricted(ptr %p) noinline {
  %x = load i32, ptr %p
  ret i32 %x
}
define amdgpu_kernel void @calls_unrestricted(ptr addrspace(1) %global) {
  %p = addrspacecast ptr addrspace(1) %global to ptr
  call i32 @unrestricted(ptr %p)
  ret void
}

; Here the kernel does.
; CHECK-LABEL: define internal i32 @written_by_kernel(ptr addrspace(1) %p)
; CHECK-NOT: readfirstlane
; CHECK: load i32
define internal i32 @written_by_kernel(ptr %p) noinline {
  %x = load i32, ptr %p
  ret i32 %x
}
define amdgpu_kernel void @calls_written_by_kernel(ptr addrspace(1) noalias %global) {
  %p = addrspacecast ptr addrspace(1) %global to ptr
  store i32 0, ptr %p
  call i32 @written_by_kernel(ptr %p)
  ret void
}

; And here the callee.
; CHECK-LABEL: define internal i32 @written_by_callee(ptr addrspace(1) %p)
; CHECK-NOT: readfirstlane
; CHECK: load i32
define internal i32 @written_by_callee(ptr %p) noinline {
  %x = load i32, ptr %p
  store i32 0, ptr %p
  ret i32 %x
}
define amdgpu_kernel void @calls_written_by_callee(ptr addrspace(1) noalias %global) {
  %p = addrspacecast ptr addrspace(1) %global to ptr
  call i32 @written_by_callee(ptr %p)
  ret void
}

; One divergent caller takes nothing from the other, which gets a version of its
; own. That version reads across lanes, so it is convergent.
; CHECK-LABEL: define internal i32 @both.specialized(ptr addrspace(4) %p)
; CHECK-SAME: [[CONVERGENT:#[0-9]+]]
; CHECK-NEXT: readfirstlane
; CHECK: define internal i32 @both(
; CHECK-NOT: readfirstlane
; CHECK: load i32
define internal i32 @both(ptr addrspace(4) %p) noinline nosync speculatable {
  %x = load i32, ptr addrspace(4) %p
  ret i32 %x
}

; CHECK: call i32 @both.specialized(ptr addrspace(4) %base)
; CHECK: call i32 @both(ptr addrspace(4) %own)
define amdgpu_kernel void @calls_both(ptr addrspace(4) %base) {
  call i32 @both(ptr addrspace(4) %base)
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr i32, ptr addrspace(4) %base, i32 %id
  call i32 @both(ptr addrspace(4) %own)
  ret void
}

; A number goes along for free if all calls agree, but not one that differs.
; CHECK-LABEL: define internal i32 @numbers(
; CHECK-NEXT: readfirstlane.i32(i32 %same)
; CHECK-NEXT: mul i32
define internal i32 @numbers(i32 %same, i32 %own) noinline {
  %x = mul i32 %same, %own
  ret i32 %x
}
define amdgpu_kernel void @calls_numbers(i32 %n) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  call i32 @numbers(i32 %n, i32 %id)
  ret void
}

; CHECK: attributes [[CONVERGENT]] = { convergent noinline "target-cpu"="gfx90a" }
