; A local keeps its address wherever values in its place could show. Each case
; differs from the first, which goes by value, in the one way that it names.

; REQUIRES: amdgpu-registered-target, nvptx-registered-target
; DEFINE: %{opt} = opt -S -passes=gpu-specialize-calls
; RUN: %{opt} -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a %s | FileCheck %s
; RUN: %{opt} -mtriple=nvptx64-nvidia-cuda %s | FileCheck %s

@slot = external global ptr addrspace(5)
declare void @elsewhere(ptr addrspace(5))
declare void @only_once() noduplicate

; Only the callee can see the local.
; CHECK: define internal { i32 } @plain()
define internal void @plain(ptr addrspace(5) %p) noinline {
  store i32 1, ptr addrspace(5) %p
  ret void
}
define void @calls_plain() {
  %a = alloca i32, addrspace(5)
  call void @plain(ptr addrspace(5) %a)
  ret void
}

; The store must show in the load.
; CHECK: define internal void @aliased(ptr addrspace(5)
define internal void @aliased(ptr addrspace(5) %p, ptr addrspace(5) %q) noinline {
  store i32 1, ptr addrspace(5) %p
  %x = load i32, ptr addrspace(5) %q
  ret void
}
; CHECK: call {{.*}}@aliased(ptr addrspace(5)
define void @calls_aliased() {
  %a = alloca i32, addrspace(5)
  call void @aliased(ptr addrspace(5) %a, ptr addrspace(5) %a)
  ret void
}

; The callee could reach the local by another way.
; CHECK: define internal void @escaped(ptr addrspace(5)
define internal void @escaped(ptr addrspace(5) %p) noinline {
  store i32 1, ptr addrspace(5) %p
  ret void
}
; CHECK: call {{.*}}@escaped(ptr addrspace(5)
define void @calls_escaped() {
  %a = alloca i32, addrspace(5)
  store ptr addrspace(5) %a, ptr @slot
  call void @escaped(ptr addrspace(5) %a)
  ret void
}

; So could a function that is only declared.
; CHECK: define internal void @shared_with_unknown(ptr addrspace(5)
define internal void @shared_with_unknown(ptr addrspace(5) %p) noinline {
  store i32 1, ptr addrspace(5) %p
  ret void
}
; CHECK: call {{.*}}@shared_with_unknown(ptr addrspace(5)
define void @calls_shared_with_unknown() {
  %a = alloca i32, addrspace(5)
  call void @elsewhere(ptr addrspace(5) %a)
  call void @shared_with_unknown(ptr addrspace(5) %a)
  ret void
}

; The address outlives the call.
; CHECK: define internal void @captures(ptr addrspace(5)
define internal void @captures(ptr addrspace(5) %p) noinline {
  store ptr addrspace(5) %p, ptr @slot
  ret void
}
; CHECK: call {{.*}}@captures(ptr addrspace(5)
define void @calls_captures() {
  %a = alloca i32, addrspace(5)
  call void @captures(ptr addrspace(5) %a)
  ret void
}

; A copy has another address.
; CHECK: define internal void @compares(ptr addrspace(5)
define internal void @compares(ptr addrspace(5) %p, ptr addrspace(5) %q) noinline {
  %same = icmp eq ptr addrspace(5) %p, %q
  store i1 %same, ptr addrspace(5) %p
  ret void
}
; CHECK: call {{.*}}@compares(ptr addrspace(5)
define void @calls_compares(ptr addrspace(5) %q) {
  %a = alloca i32, addrspace(5)
  call void @compares(ptr addrspace(5) %a, ptr addrspace(5) %q)
  ret void
}

; The same, as an integer.
; CHECK: define internal void @converts(ptr addrspace(5)
define internal void @converts(ptr addrspace(5) %p) noinline {
  %bits = ptrtoint ptr addrspace(5) %p to i32
  store i32 %bits, ptr addrspace(5) %p
  ret void
}
; CHECK: call {{.*}}@converts(ptr addrspace(5)
define void @calls_converts() {
  %a = alloca i32, addrspace(5)
  call void @converts(ptr addrspace(5) %a)
  ret void
}

; An assumption about the address would not hold of a copy.
; CHECK: define internal void @assumes(ptr addrspace(5)
define internal void @assumes(ptr addrspace(5) %p) noinline {
  call void @llvm.assume(i1 true) ["align"(ptr addrspace(5) %p, i32 64)]
  store i32 1, ptr addrspace(5) %p
  ret void
}
; CHECK: call {{.*}}@assumes(ptr addrspace(5)
define void @calls_assumes() {
  %a = alloca i32, align 64, addrspace(5)
  call void @assumes(ptr addrspace(5) %a)
  ret void
}

; The call may be handed either of two locals.
; CHECK: define internal void @chosen(ptr addrspace(5)
define internal void @chosen(ptr addrspace(5) %p) noinline {
  store i32 1, ptr addrspace(5) %p
  ret void
}
; CHECK: call {{.*}}@chosen(ptr addrspace(5)
define void @calls_chosen(i1 %c) {
  %a = alloca i32, addrspace(5)
  %b = alloca i32, addrspace(5)
  %either = select i1 %c, ptr addrspace(5) %a, ptr addrspace(5) %b
  call void @chosen(ptr addrspace(5) %either)
  ret void
}

; The local would stay in memory anyway.
; CHECK: define internal void @indexed(ptr addrspace(5)
define internal void @indexed(ptr addrspace(5) %p) noinline {
  store i32 1, ptr addrspace(5) %p
  ret void
}
; CHECK: call {{.*}}@indexed(ptr addrspace(5)
define void @calls_indexed(i32 %i) {
  %a = alloca [4 x i32], addrspace(5)
  %element = getelementptr i32, ptr addrspace(5) %a, i32 %i
  store i32 0, ptr addrspace(5) %element
  call void @indexed(ptr addrspace(5) %a)
  ret void
}

; Which piece the callee writes is not known.
; CHECK: define internal void @indexes(ptr addrspace(5)
define internal void @indexes(ptr addrspace(5) %p, i32 %i) noinline {
  %element = getelementptr i32, ptr addrspace(5) %p, i32 %i
  store i32 1, ptr addrspace(5) %element
  ret void
}
; CHECK: call {{.*}}@indexes(ptr addrspace(5)
define void @calls_indexes(i32 %i) {
  %a = alloca [4 x i32], addrspace(5)
  call void @indexes(ptr addrspace(5) %a, i32 %i)
  ret void
}

; SROA could not split the local.
; CHECK: define internal void @partly_cleared(ptr addrspace(5)
define internal void @partly_cleared(ptr addrspace(5) %p) noinline {
  store i32 1, ptr addrspace(5) %p
  ret void
}
; CHECK: call {{.*}}@partly_cleared(ptr addrspace(5)
define void @calls_partly_cleared(i32 %bytes) {
  %a = alloca i32, addrspace(5)
  call void @llvm.memset(ptr addrspace(5) %a, i8 0, i32 %bytes, i1 false)
  call void @partly_cleared(ptr addrspace(5) %a)
  ret void
}

; Nor one whose size is not known.
; CHECK: define internal void @dynamic(ptr addrspace(5)
define internal void @dynamic(ptr addrspace(5) %p) noinline {
  store i32 1, ptr addrspace(5) %p
  ret void
}
; CHECK: call {{.*}}@dynamic(ptr addrspace(5)
define void @calls_dynamic(i32 %n) {
  %a = alloca i32, i32 %n, addrspace(5)
  call void @dynamic(ptr addrspace(5) %a)
  ret void
}

; A volatile access has to reach memory.
; CHECK: define internal void @volatile(ptr addrspace(5)
define internal void @volatile(ptr addrspace(5) %p) noinline {
  store volatile i32 1, ptr addrspace(5) %p
  ret void
}
; CHECK: call {{.*}}@volatile(ptr addrspace(5)
define void @calls_volatile() {
  %a = alloca i32, addrspace(5)
  call void @volatile(ptr addrspace(5) %a)
  ret void
}

; So has a volatile memset.
; CHECK: define internal void @volatile_block(ptr addrspace(5)
define internal void @volatile_block(ptr addrspace(5) %p) noinline {
  call void @llvm.memset(ptr addrspace(5) %p, i8 0, i32 4, i1 true)
  ret void
}
; CHECK: call {{.*}}@volatile_block(ptr addrspace(5)
define void @calls_volatile_block() {
  %a = alloca i32, addrspace(5)
  call void @volatile_block(ptr addrspace(5) %a)
  ret void
}

; And an atomic access.
; CHECK: define internal void @atomic(ptr addrspace(5)
define internal void @atomic(ptr addrspace(5) %p) noinline {
  store atomic i32 1, ptr addrspace(5) %p monotonic, align 4
  ret void
}
; CHECK: call {{.*}}@atomic(ptr addrspace(5)
define void @calls_atomic() {
  %a = alloca i32, addrspace(5)
  call void @atomic(ptr addrspace(5) %a)
  ret void
}

; A copy is written, which an invariant load rules out.
; CHECK: define internal void @invariant(ptr addrspace(5)
define internal void @invariant(ptr addrspace(5) %p) noinline {
  %x = load i32, ptr addrspace(5) %p, !invariant.load !{}
  ret void
}
; CHECK: call {{.*}}@invariant(ptr addrspace(5)
define void @calls_invariant() {
  %a = alloca i32, addrspace(5)
  call void @invariant(ptr addrspace(5) %a)
  ret void
}

; The caller would read past its local.
; CHECK: define internal void @too_small(ptr addrspace(5)
define internal void @too_small(ptr addrspace(5) %p, i1 %c) noinline {
  br i1 %c, label %then, label %done
then:
  store i32 1, ptr addrspace(5) %p
  br label %done
done:
  ret void
}
; CHECK: call {{.*}}@too_small(ptr addrspace(5)
define void @calls_too_small(i1 %c) {
  %a = alloca i16, addrspace(5)
  call void @too_small(ptr addrspace(5) %a, i1 %c)
  ret void
}

; A copy has nothing before its start.
; CHECK: define internal void @before(ptr addrspace(5)
define internal void @before(ptr addrspace(5) %p) noinline {
  %back = getelementptr i8, ptr addrspace(5) %p, i32 -4
  store i32 1, ptr addrspace(5) %back
  ret void
}
; CHECK: call {{.*}}@before(ptr addrspace(5)
define void @calls_before() {
  %a = alloca [2 x i32], addrspace(5)
  %second = getelementptr i8, ptr addrspace(5) %a, i32 4
  call void @before(ptr addrspace(5) %second)
  ret void
}

; A copy would not be aligned as the access says.
; CHECK: define internal void @misaligned(ptr addrspace(5)
define internal void @misaligned(ptr addrspace(5) %p) noinline {
  %odd = getelementptr i8, ptr addrspace(5) %p, i32 4
  store i32 1, ptr addrspace(5) %odd, align 8
  ret void
}
; CHECK: call {{.*}}@misaligned(ptr addrspace(5)
define void @calls_misaligned() {
  %a = alloca [4 x i32], align 8, addrspace(5)
  %second = getelementptr i8, ptr addrspace(5) %a, i32 4
  call void @misaligned(ptr addrspace(5) %second)
  ret void
}

; Its pieces would depend on themselves.
; CHECK: define internal void @recursive(ptr addrspace(5)
define internal void @recursive(ptr addrspace(5) %p) noinline {
  store i32 1, ptr addrspace(5) %p
  call void @recursive(ptr addrspace(5) %p)
  ret void
}
; CHECK: call {{.*}}@recursive(ptr addrspace(5)
define void @calls_recursive() {
  %a = alloca i32, addrspace(5)
  call void @recursive(ptr addrspace(5) %a)
  ret void
}

; The linker may pick another body.
; CHECK: define weak void @interposable(ptr addrspace(5)
define weak void @interposable(ptr addrspace(5) %p) noinline {
  store i32 1, ptr addrspace(5) %p
  ret void
}
; CHECK: call {{.*}}@interposable(ptr addrspace(5)
define void @calls_interposable() {
  %a = alloca i32, addrspace(5)
  call void @interposable(ptr addrspace(5) %a)
  ret void
}

; The callee is not to be optimized.
; CHECK: define internal void @unoptimized(ptr addrspace(5)
define internal void @unoptimized(ptr addrspace(5) %p) noinline optnone {
  store i32 1, ptr addrspace(5) %p
  ret void
}
; CHECK: call {{.*}}@unoptimized(ptr addrspace(5)
define void @calls_unoptimized() {
  %a = alloca i32, addrspace(5)
  call void @unoptimized(ptr addrspace(5) %a)
  ret void
}

; Nor is this caller.
; CHECK: define internal void @from_unoptimized(ptr addrspace(5)
define internal void @from_unoptimized(ptr addrspace(5) %p) noinline {
  store i32 1, ptr addrspace(5) %p
  ret void
}
; CHECK: call {{.*}}@from_unoptimized(ptr addrspace(5)
define void @calls_from_unoptimized() noinline optnone {
  %a = alloca i32, addrspace(5)
  call void @from_unoptimized(ptr addrspace(5) %a)
  ret void
}

; Its other arguments are found by their place.
; CHECK: define internal void @variadic(ptr addrspace(5)
define internal void @variadic(ptr addrspace(5) %p, ...) noinline {
  store i32 1, ptr addrspace(5) %p
  ret void
}
; CHECK: call {{.*}}@variadic(ptr addrspace(5)
define void @calls_variadic() {
  %a = alloca i32, addrspace(5)
  call void (ptr addrspace(5), ...) @variadic(ptr addrspace(5) %a)
  ret void
}

; A musttail call ties the signature to that of its callee.
; CHECK: define internal void @must_tail(ptr addrspace(5)
define internal void @must_tail(ptr addrspace(5) %p) noinline {
  store i32 1, ptr addrspace(5) %p
  musttail call void @elsewhere(ptr addrspace(5) poison)
  ret void
}
; CHECK: call {{.*}}@must_tail(ptr addrspace(5)
define void @calls_must_tail() {
  %a = alloca i32, addrspace(5)
  call void @must_tail(ptr addrspace(5) %a)
  ret void
}

; A new call would lose the bundle.
; CHECK: define internal void @bundled(ptr addrspace(5)
define internal void @bundled(ptr addrspace(5) %p) noinline {
  store i32 1, ptr addrspace(5) %p
  ret void
}
; CHECK: call {{.*}}@bundled(ptr addrspace(5)
define void @calls_bundled() {
  %a = alloca i32, addrspace(5)
  call void @bundled(ptr addrspace(5) %a) ["tag"()]
  ret void
}

; The call and the callee disagree on the convention.
; CHECK: define internal void @other_convention(ptr addrspace(5)
define internal void @other_convention(ptr addrspace(5) %p) noinline {
  store i32 1, ptr addrspace(5) %p
  ret void
}
; CHECK: call {{.*}}@other_convention(ptr addrspace(5)
define void @calls_other_convention() {
  %a = alloca i32, addrspace(5)
  call fastcc void @other_convention(ptr addrspace(5) %a)
  ret void
}

; Only the C and fast conventions are known to carry the pieces.
; CHECK: define internal coldcc void @cold_convention(ptr addrspace(5)
define internal coldcc void @cold_convention(ptr addrspace(5) %p) noinline {
  store i32 1, ptr addrspace(5) %p
  ret void
}
; CHECK: call {{.*}}@cold_convention(ptr addrspace(5)
define void @calls_cold_convention() {
  %a = alloca i32, addrspace(5)
  call coldcc void @cold_convention(ptr addrspace(5) %a)
  ret void
}

; A function with a noduplicate call cannot be copied.
; CHECK: define internal void @unique(ptr addrspace(5)
define internal void @unique(ptr addrspace(5) %p) noinline {
  store i32 1, ptr addrspace(5) %p
  call void @only_once()
  ret void
}
; CHECK: call {{.*}}@unique(ptr addrspace(5)
define void @calls_unique() {
  %a = alloca i32, addrspace(5)
  call void @unique(ptr addrspace(5) %a)
  ret void
}

; Nor can one whose block has its address taken.
; CHECK: define internal void @labelled(ptr addrspace(5)
define internal void @labelled(ptr addrspace(5) %p) noinline {
  store i32 1, ptr addrspace(5) %p
  store ptr blockaddress(@labelled, %next), ptr @slot
  br label %next
next:
  ret void
}
; CHECK: call {{.*}}@labelled(ptr addrspace(5)
define void @calls_labelled() {
  %a = alloca i32, addrspace(5)
  call void @labelled(ptr addrspace(5) %a)
  ret void
}
