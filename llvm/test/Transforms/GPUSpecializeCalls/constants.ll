; A constant reaches the callee if all calls pass it. It pays for a copy of its
; own only by freeing a local or making a call direct.

; REQUIRES: amdgpu-registered-target, nvptx-registered-target
; DEFINE: %{amdgpu} = opt -S -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -passes=gpu-specialize-calls
; DEFINE: %{nvptx} = opt -S -mtriple=nvptx64-nvidia-cuda -passes=gpu-specialize-calls
; RUN: %{amdgpu} %s | FileCheck %s
; RUN: %{nvptx} %s | FileCheck %s
; RUN: %{amdgpu} %s -amdgpu-inline-no-rewrite=constants | FileCheck %s --check-prefix=OFF
; RUN: %{nvptx} %s -nvptx-inline-no-rewrite=constants | FileCheck %s --check-prefix=OFF

@table = constant [2 x i32] [i32 2, i32 3]
@variable = global i32 0
declare void @fill(ptr addrspace(5))
declare void @left()
declare void @right()

; CHECK-LABEL: define internal i32 @all_agree(i32 %x)
; CHECK-NEXT: mul i32 %x, 7
; OFF: define internal i32 @all_agree(i32 %x, i32 %factor)
define internal i32 @all_agree(i32 %x, i32 %factor) noinline {
  %y = mul i32 %x, %factor
  ret i32 %y
}

; A multiplication by a constant is not worth a copy.
; CHECK-NOT: @differ.specialized
; CHECK-LABEL: define internal i32 @differ(i32 %x, i32 %factor)
define internal i32 @differ(i32 %x, i32 %factor) noinline {
  %y = mul i32 %x, %factor
  ret i32 %y
}

; Nor is it where the original has to stay beside the new version.
; CHECK-NOT: @exported.specialized
; CHECK-LABEL: define i32 @exported(i32 %x, i32 %factor)
define i32 @exported(i32 %x, i32 %factor) noinline {
  %y = mul i32 %x, %factor
  ret i32 %y
}

; The address of constant data is worth knowing, and that of a variable is not.
; CHECK-LABEL: define internal void @addresses(ptr %to)
; CHECK-NEXT: store i32 2, ptr %to
define internal void @addresses(ptr %to, ptr %from) noinline {
  %x = load i32, ptr %from
  store i32 %x, ptr %to
  ret void
}

define void @plain(i32 %x) {
  call i32 @all_agree(i32 %x, i32 7)
  call i32 @all_agree(i32 %x, i32 7)
  call i32 @differ(i32 %x, i32 7)
  call i32 @differ(i32 %x, i32 9)
  call i32 @exported(i32 %x, i32 7)
  call void @addresses(ptr @variable, ptr @table)
  ret void
}

; A call that never takes the slow path gets a version without its buffer.
; CHECK-LABEL: define internal void @flag.specialized()
; CHECK-NOT: alloca
; CHECK: ret void
define void @flag(i1 %slow) noinline {
  %buffer = alloca [64 x i32], addrspace(5)
  br i1 %slow, label %then, label %done
then:
  call void @fill(ptr addrspace(5) %buffer)
  br label %done
done:
  ret void
}

; The same through a comparison.
; CHECK-LABEL: define internal void @compared.specialized()
; CHECK-NOT: alloca
; CHECK: ret void
define void @compared(i32 %size) noinline {
  %buffer = alloca [64 x i32], addrspace(5)
  %slow = icmp ugt i32 %size, 8
  br i1 %slow, label %then, label %done
then:
  call void @fill(ptr addrspace(5) %buffer)
  br label %done
done:
  ret void
}

; And through the instructions that read a bool.
; CHECK-LABEL: define internal void @masked.specialized()
; CHECK-NOT: alloca
; CHECK: ret void
define void @masked(i8 %flags) noinline {
  %buffer = alloca [64 x i32], addrspace(5)
  %shifted = lshr i8 %flags, 1
  %slow = trunc i8 %shifted to i1
  br i1 %slow, label %then, label %done
then:
  call void @fill(ptr addrspace(5) %buffer)
  br label %done
done:
  ret void
}

; And through a switch.
; CHECK-LABEL: define internal void @switched.specialized()
; CHECK-NOT: alloca
; CHECK: ret void
define void @switched(i32 %mode) noinline {
  %buffer = alloca [64 x i32], addrspace(5)
  switch i32 %mode, label %done [ i32 2, label %then ]
then:
  call void @fill(ptr addrspace(5) %buffer)
  br label %done
done:
  ret void
}

; The second call of each pair needs the buffer, and so gains nothing.
; CHECK-LABEL: define void @paths(
; CHECK-NEXT: call void @flag.specialized()
; CHECK-NEXT: call void @flag(i1 true)
; CHECK-NEXT: call void @compared.specialized()
; CHECK-NEXT: call void @compared(i32 9)
; CHECK-NEXT: call void @switched.specialized()
; CHECK-NEXT: call void @switched(i32 2)
; CHECK-NEXT: call void @masked.specialized()
; CHECK-NEXT: call void @masked(i8 2)
; OFF: call void @flag(i1 false)
define void @paths() {
  call void @flag(i1 false)
  call void @flag(i1 true)
  call void @compared(i32 8)
  call void @compared(i32 9)
  call void @switched(i32 1)
  call void @switched(i32 2)
  call void @masked(i8 1)
  call void @masked(i8 2)
  ret void
}

; A field of a struct first goes by value, and is then a constant like any other.
; CHECK-LABEL: define internal i32 @configured(i32 %0)
; CHECK-NOT: alloca
; CHECK: ret i32 %0
define internal i32 @configured(ptr addrspace(5) %options) noinline {
  %buffer = alloca [64 x i32], addrspace(5)
  %mode = load i32, ptr addrspace(5) %options
  %at.seed = getelementptr i8, ptr addrspace(5) %options, i32 4
  %seed = load i32, ptr addrspace(5) %at.seed
  %slow = icmp ne i32 %mode, 0
  br i1 %slow, label %then, label %done
then:
  call void @fill(ptr addrspace(5) %buffer)
  br label %done
done:
  ret i32 %seed
}
define void @calls_configured(i32 %seed) {
  %options = alloca { i32, i32 }, addrspace(5)
  %at.seed = getelementptr i8, ptr addrspace(5) %options, i32 4
  store i32 0, ptr addrspace(5) %options
  store i32 %seed, ptr addrspace(5) %at.seed
  call i32 @configured(ptr addrspace(5) %options)
  ret void
}

; A constant goes on down a chain of calls.
; CHECK-LABEL: define internal i32 @inner()
; CHECK-NEXT: ret i32 7
define internal i32 @inner(i32 %x) noinline {
  %y = add i32 %x, 1
  ret i32 %y
}
define internal i32 @outer(i32 %x) noinline {
  %twice = shl i32 %x, 1
  %y = call i32 @inner(i32 %twice)
  ret i32 %y
}
define void @calls_outer() {
  call i32 @outer(i32 3)
  ret void
}

; Each function that is called through the pointer gets a version.
; CHECK-LABEL: define internal void @apply
; CHECK-NEXT: call void @{{left|right}}()
; CHECK: define internal void @apply
; CHECK-NEXT: call void @{{left|right}}()
define internal void @apply(ptr %f) noinline {
  call void %f()
  ret void
}

; One that is only stored does not.
; CHECK-NOT: @remember.specialized
; CHECK-LABEL: define internal void @remember(ptr %f, ptr %slot)
define internal void @remember(ptr %f, ptr %slot) noinline {
  store ptr %f, ptr %slot
  ret void
}

; OFF: call void @apply(ptr @left)
define void @pointers(ptr %slot) {
  call void @apply(ptr @left)
  call void @apply(ptr @right)
  call void @remember(ptr @left, ptr %slot)
  call void @remember(ptr @right, ptr %slot)
  ret void
}
