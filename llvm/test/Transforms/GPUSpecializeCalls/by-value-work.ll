; Values are moved at every call, so many of them need a callee that usually
; does enough work to hide that. A path that seldom runs counts for little.

; REQUIRES: amdgpu-registered-target, nvptx-registered-target
; DEFINE: %{opt} = opt -S -passes=gpu-specialize-calls
; RUN: %{opt} -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a %s | FileCheck %s
; RUN: %{opt} -mtriple=nvptx64-nvidia-cuda %s | FileCheck %s

@global = external global i32

define void @elsewhere() noinline {
  ret void
}

; Up to 32 bytes go by value however little a call does.
; CHECK: define internal { {{.*}} } @few_bytes(
define internal void @few_bytes(ptr addrspace(5) %p, i1 %rare) noinline {
  br i1 %rare, label %then, label %done, !prof !0
then:
  store <8 x i32> zeroinitializer, ptr addrspace(5) %p, align 4
  call void @elsewhere()
  br label %done
done:
  ret void
}
define void @calls_few_bytes(i1 %rare) {
  %a = alloca [8 x i32], addrspace(5)
  call void @few_bytes(ptr addrspace(5) %a, i1 %rare)
  ret void
}

; More need an instruction for each two: 17 are too few for 36.
; CHECK: define internal void @little_work(
define internal void @little_work(ptr addrspace(5) %p, i1 %rare) noinline {
  br i1 %rare, label %then, label %done, !prof !0
then:
  store <9 x i32> zeroinitializer, ptr addrspace(5) %p, align 4
  call void @elsewhere()
  br label %done
done:
  store volatile i32 0, ptr @global
  store volatile i32 0, ptr @global
  store volatile i32 0, ptr @global
  store volatile i32 0, ptr @global
  store volatile i32 0, ptr @global
  store volatile i32 0, ptr @global
  store volatile i32 0, ptr @global
  store volatile i32 0, ptr @global
  store volatile i32 0, ptr @global
  store volatile i32 0, ptr @global
  store volatile i32 0, ptr @global
  store volatile i32 0, ptr @global
  store volatile i32 0, ptr @global
  store volatile i32 0, ptr @global
  store volatile i32 0, ptr @global
  ret void
}
define void @calls_little_work(i1 %rare) {
  %a = alloca [9 x i32], addrspace(5)
  call void @little_work(ptr addrspace(5) %a, i1 %rare)
  ret void
}

; And 18 will do.
; CHECK: define internal { {{.*}} } @enough_work(
define internal void @enough_work(ptr addrspace(5) %p, i1 %rare) noinline {
  br i1 %rare, label %then, label %done, !prof !0
then:
  store <9 x i32> zeroinitializer, ptr addrspace(5) %p, align 4
  call void @elsewhere()
  br label %done
done:
  store volatile i32 0, ptr @global
  store volatile i32 0, ptr @global
  store volatile i32 0, ptr @global
  store volatile i32 0, ptr @global
  store volatile i32 0, ptr @global
  store volatile i32 0, ptr @global
  store volatile i32 0, ptr @global
  store volatile i32 0, ptr @global
  store volatile i32 0, ptr @global
  store volatile i32 0, ptr @global
  store volatile i32 0, ptr @global
  store volatile i32 0, ptr @global
  store volatile i32 0, ptr @global
  store volatile i32 0, ptr @global
  store volatile i32 0, ptr @global
  store volatile i32 0, ptr @global
  ret void
}
define void @calls_enough_work(i1 %rare) {
  %a = alloca [9 x i32], addrspace(5)
  call void @enough_work(ptr addrspace(5) %a, i1 %rare)
  ret void
}

; So will a call.
; CHECK: define internal { {{.*}} } @work_in_a_call(
define internal void @work_in_a_call(ptr addrspace(5) %p, i1 %rare) noinline {
  br i1 %rare, label %then, label %done, !prof !0
then:
  store <9 x i32> zeroinitializer, ptr addrspace(5) %p, align 4
  call void @elsewhere()
  br label %done
done:
  call void @elsewhere()
  ret void
}
define void @calls_work_in_a_call(i1 %rare) {
  %a = alloca [9 x i32], addrspace(5)
  call void @work_in_a_call(ptr addrspace(5) %a, i1 %rare)
  ret void
}

; A byval argument is copied at every call anyway.
; CHECK: define internal <9 x i32> @copied_anyway(i32
define internal <9 x i32> @copied_anyway(ptr addrspace(5) byval([9 x i32]) %p) noinline {
  %x = load <9 x i32>, ptr addrspace(5) %p, align 4
  ret <9 x i32> %x
}
define void @calls_copied_anyway(ptr addrspace(5) %p) {
  call <9 x i32> @copied_anyway(ptr addrspace(5) byval([9 x i32]) %p)
  ret void
}

!0 = !{!"branch_weights", i32 1, i32 100000}
