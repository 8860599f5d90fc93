; A call that stays takes the values of small locals in place of their
; addresses. The callees are noinline, or their last calls would be inlined.

; REQUIRES: amdgpu-registered-target, nvptx-registered-target
; DEFINE: %{opt} = opt -S -passes=gpu-specialize-calls
; RUN: %{opt} -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a %s | FileCheck %s
; RUN: sed s/amdgpu_kernel/ptx_kernel/ %s | %{opt} -mtriple=nvptx64-nvidia-cuda | FileCheck %s

@global = external global i32

; What is read goes in, and what is written comes back after the result.
; CHECK-LABEL: define internal { i1, double } @in_and_out(i32 %0, i32 noundef %n)
; CHECK-NOT: alloca
; CHECK: ret { i1, double }
define internal noundef i1 @in_and_out(ptr %p, i32 noundef %n) noinline {
  %count = load i32, ptr %p
  %real = sitofp i32 %count to double
  %sum = getelementptr i8, ptr %p, i64 8
  store double %real, ptr %sum
  %same = icmp eq i32 %count, %n
  ret i1 %same
}

; A function that only hands the pointer on takes its callee's pieces.
; CHECK-LABEL: define internal { double } @hands_down(i32 %0, i32 %n)
; CHECK-NOT: alloca
; CHECK: call { i1, double } @in_and_out(i32 %0, i32 %n)
define internal void @hands_down(ptr %p, i32 %n) noinline {
  %inner = getelementptr i8, ptr %p, i64 8
  %same = call i1 @in_and_out(ptr %inner, i32 %n)
  ret void
}

; CHECK-LABEL: define double @owner(
; CHECK-NEXT: [[ALL:%.*]] = call { double } @hands_down(i32 %x, i32 %n)
; CHECK-NEXT: [[SUM:%.*]] = extractvalue { double } [[ALL]], 0
; CHECK-NEXT: ret double [[SUM]]
define double @owner(i32 %x, i32 %n) {
  %local = alloca [3 x double], addrspace(5)
  %p = addrspacecast ptr addrspace(5) %local to ptr
  %count = getelementptr i8, ptr %p, i64 8
  store i32 %x, ptr %count
  call void @hands_down(ptr %p, i32 %n)
  %sum = getelementptr i8, ptr %p, i64 16
  %value = load double, ptr %sum
  ret double %value
}

; A piece that is written on one path only also goes in, to come back unchanged.
; CHECK-LABEL: define internal { i32 } @sometimes(i32 %0, i1 %c)
; CHECK: phi i32 {{.*}}%0
define internal void @sometimes(ptr addrspace(5) %p, i1 %c) noinline {
  br i1 %c, label %then, label %done
then:
  store i32 1, ptr addrspace(5) %p
  br label %done
done:
  ret void
}

; The only block that returns has run, so its piece need not go in.
; CHECK-LABEL: define internal { i32 } @at_the_end(i1 %c)
define internal void @at_the_end(ptr addrspace(5) %p, i1 %c) noinline {
  br i1 %c, label %then, label %done
then:
  store i32 0, ptr @global
  br label %done
done:
  store i32 1, ptr addrspace(5) %p
  ret void
}

; With two returns, either may be the one that runs.
; CHECK-LABEL: define internal { i32 } @at_one_end(i32 %0, i1 %c)
define internal void @at_one_end(ptr addrspace(5) %p, i1 %c) noinline {
  br i1 %c, label %early, label %late
early:
  ret void
late:
  store i32 1, ptr addrspace(5) %p
  ret void
}

; CHECK-LABEL: define i32 @conditions(
; CHECK-NOT: alloca
; CHECK: ret i32
define i32 @conditions(i32 %x, i1 %c) {
  %a = alloca i32, addrspace(5)
  call void @at_the_end(ptr addrspace(5) %a, i1 %c)
  call void @sometimes(ptr addrspace(5) %a, i1 %c)
  call void @at_one_end(ptr addrspace(5) %a, i1 %c)
  %y = load i32, ptr addrspace(5) %a
  ret i32 %y
}

; One local may be passed twice if the parts differ, or are only read.
; CHECK-LABEL: define internal { i32 } @disjoint(i32 %0, i32 %1)
define internal void @disjoint(ptr addrspace(5) %to, ptr addrspace(5) %a, ptr addrspace(5) %b) noinline {
  %x = load i32, ptr addrspace(5) %a
  %y = load i32, ptr addrspace(5) %b
  %sum = add i32 %x, %y
  store i32 %sum, ptr addrspace(5) %to
  ret void
}
define void @calls_disjoint(i32 %x) {
  %pair = alloca [2 x i32], addrspace(5)
  %second = getelementptr i8, ptr addrspace(5) %pair, i32 4
  store i32 %x, ptr addrspace(5) %second
  call void @disjoint(ptr addrspace(5) %pair, ptr addrspace(5) %second, ptr addrspace(5) %second)
  ret void
}

; Accesses that overlap cut each other into pieces.
; CHECK-LABEL: define internal { i16, i16 } @overlapping(i32 %x)
define internal void @overlapping(ptr addrspace(5) %p, i32 %x) noinline {
  store i32 %x, ptr addrspace(5) %p
  store i16 1, ptr addrspace(5) %p
  ret void
}
define void @calls_overlapping(i32 %x) {
  %a = alloca i32, addrspace(5)
  call void @overlapping(ptr addrspace(5) %a, i32 %x)
  ret void
}

; What is read both as an integer and as a pointer travels as the pointer.
; CHECK-LABEL: define internal i64 @punned(ptr %0)
define internal i64 @punned(ptr addrspace(5) %p) noinline {
  %bits = load i64, ptr addrspace(5) %p
  %q = load ptr, ptr addrspace(5) %p
  store i32 0, ptr %q
  ret i64 %bits
}
define void @calls_punned(ptr %q) {
  %a = alloca ptr, addrspace(5)
  store ptr %q, ptr addrspace(5) %a
  call i64 @punned(ptr addrspace(5) %a)
  ret void
}

; An empty object, such as a tag, is not passed at all.
; CHECK-LABEL: define internal void @takes_tag()
define internal void @takes_tag(ptr addrspace(5) %p) noinline {
  store i32 0, ptr @global
  ret void
}
define void @calls_takes_tag() {
  %tag = alloca i8, addrspace(5)
  call void @takes_tag(ptr addrspace(5) %tag)
  ret void
}

; Splitting a closure shows the local that it captured, which goes next.
; CHECK-LABEL: define internal { i32 } @lambda(i32 %0)
define internal void @lambda(ptr addrspace(5) %closure) noinline {
  %p = load ptr addrspace(5), ptr addrspace(5) %closure
  %x = load i32, ptr addrspace(5) %p
  %y = mul i32 %x, %x
  store i32 %y, ptr addrspace(5) %p
  ret void
}
; CHECK-LABEL: define i32 @calls_lambda(
; CHECK-NEXT: call { i32 } @lambda(i32 %x)
define i32 @calls_lambda(i32 %x) {
  %captured = alloca i32, addrspace(5)
  %closure = alloca ptr addrspace(5), addrspace(5)
  store i32 %x, ptr addrspace(5) %captured
  store ptr addrspace(5) %captured, ptr addrspace(5) %closure
  call void @lambda(ptr addrspace(5) %closure)
  %y = load i32, ptr addrspace(5) %captured
  ret i32 %y
}

; A function that never returns hands nothing back, and takes what it reads.
; CHECK-LABEL: define internal void @never_returns(i32 %0)
define internal void @never_returns(ptr addrspace(5) %p) noinline noreturn {
  %x = load i32, ptr addrspace(5) %p
  store volatile i32 %x, ptr @global
  call void @llvm.trap()
  unreachable
}
define amdgpu_kernel void @calls_never_returns(i32 %x) {
  %a = alloca i32, addrspace(5)
  store i32 %x, ptr addrspace(5) %a
  call void @never_returns(ptr addrspace(5) %a)
  unreachable
}

; With neither a call nor a return, there is nothing to do.
; CHECK-LABEL: define internal void @unused(ptr addrspace(5) %p)
; CHECK-NEXT: store i32 1, ptr addrspace(5) %p
define internal void @unused(ptr addrspace(5) %p) noreturn {
  store i32 1, ptr addrspace(5) %p
  unreachable
}
