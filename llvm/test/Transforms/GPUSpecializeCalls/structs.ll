; Structs that are passed or returned in memory travel in registers if they fit.

; REQUIRES: amdgpu-registered-target, nvptx-registered-target
; DEFINE: %{opt} = opt -S -passes=gpu-specialize-calls
; RUN: %{opt} -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a %s | FileCheck %s
; RUN: sed s/amdgpu_kernel/ptx_kernel/ %s | %{opt} -mtriple=nvptx64-nvidia-cuda | FileCheck %s
; max-by-value does not count what the source passes by value already.
; RUN: %{opt} -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -amdgpu-inline-max-by-value=1 %s | FileCheck %s

%Point = type { float, float, float }

; Only the fields that it reads go in. It writes to a copy, so none comes back.
; CHECK-LABEL: define internal float @by_value(float %0, float %1)
; CHECK-NOT: alloca
define internal float @by_value(ptr addrspace(5) byval(%Point) %p) noinline {
  %at.z = getelementptr i8, ptr addrspace(5) %p, i32 8
  %x = load float, ptr addrspace(5) %p
  %z = load float, ptr addrspace(5) %at.z
  %at.y = getelementptr i8, ptr addrspace(5) %p, i32 4
  store float 0.0, ptr addrspace(5) %at.y
  %sum = fadd float %x, %z
  ret float %sum
}

; CHECK-LABEL: define float @keeps_its_own(
; CHECK-NEXT: call float @by_value(float %x, float %z)
; CHECK-NEXT: ret float %y
define float @keeps_its_own(float %x, float %y, float %z) {
  %a = alloca %Point, addrspace(5)
  %at.z = getelementptr i8, ptr addrspace(5) %a, i32 8
  store float %x, ptr addrspace(5) %a
  %at.y = getelementptr i8, ptr addrspace(5) %a, i32 4
  store float %y, ptr addrspace(5) %at.y
  store float %z, ptr addrspace(5) %at.z
  call float @by_value(ptr addrspace(5) byval(%Point) %a)
  %after = load float, ptr addrspace(5) %at.y
  ret float %after
}

; A byval argument is read at the call in any case, so it need not be a local.
; CHECK-LABEL: define float @passes_on(
; CHECK-COUNT-2: load float, ptr addrspace(5)
; CHECK-NEXT: call float @by_value(float
define float @passes_on(ptr addrspace(5) %unknown) {
  %sum = call float @by_value(ptr addrspace(5) byval(%Point) %unknown)
  ret float %sum
}

; The call makes no copy where the callee counts on one.
; CHECK-LABEL: define internal void @disagrees(ptr addrspace(5) byval(float) %p)
define internal void @disagrees(ptr addrspace(5) byval(float) %p) noinline {
  store float 0.0, ptr addrspace(5) %p
  ret void
}
define void @calls_disagrees() {
  %a = alloca float, addrspace(5)
  call void @disagrees(ptr addrspace(5) %a)
  ret void
}

; A byref parameter is the caller's memory, so what it writes comes back.
; CHECK-LABEL: define internal { float } @by_reference(float %0)
define internal void @by_reference(ptr addrspace(5) byref(%Point) %p) noinline {
  %x = load float, ptr addrspace(5) %p
  %y = fneg float %x
  store float %y, ptr addrspace(5) %p
  ret void
}

; A result that is written whole needs nothing passed in.
; CHECK-LABEL: define internal { float, float, float } @makes(float %x)
define internal void @makes(ptr addrspace(5) noalias writable sret(%Point) %p, float %x) noinline {
  %at.y = getelementptr i8, ptr addrspace(5) %p, i32 4
  %at.z = getelementptr i8, ptr addrspace(5) %p, i32 8
  store float %x, ptr addrspace(5) %p
  store float %x, ptr addrspace(5) %at.y
  store float %x, ptr addrspace(5) %at.z
  ret void
}

; CHECK-LABEL: void @kernel(
; CHECK-NOT: alloca
; CHECK: ret void
define amdgpu_kernel void @kernel(ptr addrspace(1) %out, float %x) {
  %a = alloca %Point, addrspace(5)
  call void @makes(ptr addrspace(5) sret(%Point) %a, float %x)
  call void @by_reference(ptr addrspace(5) byref(%Point) %a)
  %y = load float, ptr addrspace(5) %a
  store float %y, ptr addrspace(1) %out
  ret void
}

; Memory that others may see is written where it is.
; CHECK-LABEL: define internal void @makes_in_place(ptr sret(%Point) %p)
define internal void @makes_in_place(ptr sret(%Point) %p) noinline {
  store float 0.0, ptr %p
  ret void
}
define void @calls_makes_in_place(ptr %unknown) {
  call void @makes_in_place(ptr sret(%Point) %unknown)
  ret void
}

; On some path it reads past its copy, which the caller would then always do.
; CHECK-LABEL: define internal float @overruns(ptr addrspace(5) byval(float) %p, i1 %c)
define internal float @overruns(ptr addrspace(5) byval(float) %p, i1 %c) noinline {
  br i1 %c, label %then, label %done
then:
  %past = getelementptr i8, ptr addrspace(5) %p, i32 4
  %x = load float, ptr addrspace(5) %past
  ret float %x
done:
  ret float 0.0
}

; The caller reads each piece as aligned as the byval attribute says.
define internal float @aligned(ptr addrspace(5) byval(%Point) align 16 %p) noinline {
  %at.z = getelementptr i8, ptr addrspace(5) %p, i32 8
  %z = load float, ptr addrspace(5) %at.z
  ret float %z
}
; CHECK-LABEL: define void @bounds(
; CHECK: load float, ptr addrspace(5) %{{.*}}, align 8
; CHECK-NEXT: call float @aligned(float
define void @bounds(ptr addrspace(5) %unknown, i1 %c) {
  call float @overruns(ptr addrspace(5) byval(float) %unknown, i1 %c)
  call float @aligned(ptr addrspace(5) byval(%Point) align 16 %unknown)
  ret void
}
