@global = external global i32
@slot = external global ptr

; What is read goes in, and what is written comes back after the result.
; CHECK-LABEL: define internal { i1, double } @in_and_out(i32 %{{.*}}, double %{{.*}}, i32 noundef %n)
; CHECK-NOT: alloca
; CHECK: ret { i1, double }
define internal noundef i1 @in_and_out(ptr %p, i32 noundef %n) {
  %count = load i32, ptr %p
  %real = sitofp i32 %count to double
  %sum = getelementptr i8, ptr %p, i64 8
  store double %real, ptr %sum
  %same = icmp eq i32 %count, %n
  ret i1 %same
}

; CHECK-LABEL: define internal { double } @hands_down(i32 %{{.*}}, double %{{.*}})
; CHECK-NOT: alloca
; CHECK: call { i1, double } @in_and_out(
define internal void @hands_down(ptr %p) {
  %inner = getelementptr i8, ptr %p, i64 8
  %same = call i1 @in_and_out(ptr %inner, i32 0)
  ret void
}

; CHECK-LABEL: define double @owner(
; CHECK-NEXT: [[ALL:%.*]] = call { double } @hands_down(i32 7, double undef)
; CHECK-NEXT: [[SUM:%.*]] = extractvalue { double } [[ALL]], 0
; CHECK-NEXT: ret double [[SUM]]
define double @owner() {
  %local = alloca [3 x double], addrspace(5)
  %p = addrspacecast ptr addrspace(5) %local to ptr
  %count = getelementptr i8, ptr %p, i64 8
  store i32 7, ptr %count
  call void @hands_down(ptr %p)
  %sum = getelementptr i8, ptr %p, i64 16
  %value = load double, ptr %sum
  ret double %value
}

; One local may be passed twice if the parts differ, or are only read.
; CHECK-LABEL: define internal { i32 } @disjoint(i32 %{{.*}}, i32 %{{.*}}, i32 %{{.*}})
define internal void @disjoint(ptr addrspace(5) %to, ptr addrspace(5) %a, ptr addrspace(5) %b) {
  %x = load i32, ptr addrspace(5) %a
  %y = load i32, ptr addrspace(5) %b
  %sum = add i32 %x, %y
  store i32 %sum, ptr addrspace(5) %to
  ret void
}

; The limit is for a function, and even one byte takes a register.
; LIMIT35-LABEL: define internal { <4 x i32>, <4 x i32> } @at_limit(<4 x i32> %{{.*}}, <4 x i32> %{{.*}}, ptr addrspace(5) %one_more)
; LIMIT36-LABEL: define internal { <4 x i32>, <4 x i32>, i8 } @at_limit(
define internal void @at_limit(ptr addrspace(5) %wide, ptr addrspace(5) %one_more) {
  store <4 x i32> zeroinitializer, ptr addrspace(5) %wide
  %second = getelementptr i8, ptr addrspace(5) %wide, i32 16
  store <4 x i32> zeroinitializer, ptr addrspace(5) %second
  store i8 0, ptr addrspace(5) %one_more
  %work = call double @owner()
  ret void
}

define void @accepted() {
  %pair = alloca [2 x i32], addrspace(5)
  %wide = alloca [2 x <4 x i32>], addrspace(5)
  %byte = alloca i8, addrspace(5)
  call void @llvm.memset(ptr addrspace(5) %pair, i8 1, i32 8, i1 false)
  %second = getelementptr i8, ptr addrspace(5) %pair, i32 4
  call void @disjoint(ptr addrspace(5) %pair, ptr addrspace(5) %second, ptr addrspace(5) %second)
  call void @at_limit(ptr addrspace(5) %wide, ptr addrspace(5) %byte)
  ret void
}

; The bytes that all calls and returns move may be 16 for each instruction and
; call: 32 x (1 + 1) = 16 x (3 + 1), but 32 x (2 + 1) > 16 x (3 + 2).
; CHECK-LABEL: define internal { <8 x i32> } @one_call(
define internal void @one_call(ptr addrspace(5) %p) {
  store <8 x i32> zeroinitializer, ptr addrspace(5) %p
  store i32 0, ptr @global
  ret void
}

; CHECK-LABEL: define internal void @two_calls(ptr
define internal void @two_calls(ptr addrspace(5) %p) {
  store <8 x i32> zeroinitializer, ptr addrspace(5) %p
  store i32 0, ptr @global
  ret void
}

define void @moves() {
  %a = alloca <8 x i32>, addrspace(5)
  %b = alloca <8 x i32>, addrspace(5)
  call void @one_call(ptr addrspace(5) %a)
  call void @two_calls(ptr addrspace(5) %b)
  call void @two_calls(ptr addrspace(5) %b)
  ret void
}

; Attributes that describe the old result go.
; CHECK-LABEL: define internal { i32, i32 } @returns_argument(i32 %{{.*}}, i32 %n)
define internal i32 @returns_argument(ptr addrspace(5) %p, i32 returned %n) {
  store i32 1, ptr addrspace(5) %p
  ret i32 %n
}

; CHECK-LABEL: define internal { i32 } @returns_in_memory(ptr %result, i32
define internal void @returns_in_memory(ptr sret(i32) %result, ptr addrspace(5) %p) {
  store i32 1, ptr addrspace(5) %p
  ret void
}

define void @results() {
  %a = alloca i32, addrspace(5)
  %n = call i32 @returns_argument(ptr addrspace(5) %a, i32 1)
  call void @returns_in_memory(ptr sret(i32) @global, ptr addrspace(5) %a)
  ret void
}

; Each of the rest keeps its pointer.

; The store must show in the load.
; CHECK-LABEL: define internal void @aliased(ptr
define internal void @aliased(ptr addrspace(5) %p, ptr addrspace(5) %q) {
  store i32 1, ptr addrspace(5) %p
  %x = load i32, ptr addrspace(5) %q
  ret void
}
define void @calls_aliased() {
  %a = alloca i32, addrspace(5)
  call void @aliased(ptr addrspace(5) %a, ptr addrspace(5) %a)
  ret void
}

; The callee could reach the local by another way.
; CHECK-LABEL: define internal void @escaped(ptr
define internal void @escaped(ptr addrspace(5) %p) {
  store i32 1, ptr addrspace(5) %p
  ret void
}
define void @calls_escaped() {
  %a = alloca i32, addrspace(5)
  store ptr addrspace(5) %a, ptr @slot
  call void @escaped(ptr addrspace(5) %a)
  ret void
}

; CHECK-LABEL: define internal void @captures(ptr
define internal void @captures(ptr addrspace(5) %p) {
  store ptr addrspace(5) %p, ptr @slot
  ret void
}
define void @calls_captures() {
  %a = alloca i32, addrspace(5)
  call void @captures(ptr addrspace(5) %a)
  ret void
}

; Another caller passes memory that others can see.
; CHECK-LABEL: define internal void @shared(ptr
define internal void @shared(ptr addrspace(5) %p) {
  store i32 1, ptr addrspace(5) %p
  ret void
}
define void @calls_shared() {
  %a = alloca i32, addrspace(5)
  call void @shared(ptr addrspace(5) %a)
  call void @shared(ptr addrspace(5) addrspacecast (ptr @global to ptr addrspace(5)))
  ret void
}

; The local would stay in memory anyway.
; CHECK-LABEL: define internal void @indexed(ptr
define internal void @indexed(ptr addrspace(5) %p) {
  store i32 1, ptr addrspace(5) %p
  ret void
}
define void @calls_indexed(i32 %i) {
  %a = alloca [4 x i32], addrspace(5)
  %element = getelementptr i32, ptr addrspace(5) %a, i32 %i
  store i32 0, ptr addrspace(5) %element
  call void @indexed(ptr addrspace(5) %a)
  ret void
}

; CHECK-LABEL: define internal void @volatile(ptr
define internal void @volatile(ptr addrspace(5) %p) {
  store volatile i32 1, ptr addrspace(5) %p
  ret void
}
define void @calls_volatile() {
  %a = alloca i32, addrspace(5)
  call void @volatile(ptr addrspace(5) %a)
  ret void
}

; No one value stands for both accesses.
; CHECK-LABEL: define internal void @overlapping(ptr
define internal void @overlapping(ptr addrspace(5) %p) {
  store i32 1, ptr addrspace(5) %p
  store i16 1, ptr addrspace(5) %p
  ret void
}
define void @calls_overlapping() {
  %a = alloca i32, addrspace(5)
  call void @overlapping(ptr addrspace(5) %a)
  ret void
}

; An integer would lose what the pointer points to.
; CHECK-LABEL: define internal void @punned(ptr
define internal void @punned(ptr addrspace(5) %p) {
  store i64 1, ptr addrspace(5) %p
  %x = load ptr, ptr addrspace(5) %p
  ret void
}
define void @calls_punned() {
  %a = alloca i64, addrspace(5)
  call void @punned(ptr addrspace(5) %a)
  ret void
}

; The caller would read past its local.
; CHECK-LABEL: define internal void @too_small(ptr
define internal void @too_small(ptr addrspace(5) %p) {
  br i1 false, label %then, label %done
then:
  store i32 1, ptr addrspace(5) %p
  br label %done
done:
  ret void
}
define void @calls_too_small() {
  %a = alloca i16, addrspace(5)
  call void @too_small(ptr addrspace(5) %a)
  ret void
}

; A copy would not be aligned as the access says.
; CHECK-LABEL: define internal void @misaligned(ptr
define internal void @misaligned(ptr addrspace(5) %p) {
  %odd = getelementptr i8, ptr addrspace(5) %p, i32 4
  store i32 1, ptr addrspace(5) %odd, align 8
  ret void
}
define void @calls_misaligned() {
  %a = alloca [4 x i32], addrspace(5)
  %second = getelementptr i8, ptr addrspace(5) %a, i32 4
  call void @misaligned(ptr addrspace(5) %second)
  ret void
}

; The caller must not see the store.
; CHECK-LABEL: define internal void @copies(ptr
define internal void @copies(ptr addrspace(5) byval(i32) %p) {
  store i32 1, ptr addrspace(5) %p
  ret void
}
define void @calls_copies() {
  %a = alloca i32, addrspace(5)
  call void @copies(ptr addrspace(5) byval(i32) %a)
  ret void
}

; CHECK-LABEL: define internal void @recursive(ptr
define internal void @recursive(ptr addrspace(5) %p) {
  store i32 1, ptr addrspace(5) %p
  call void @recursive(ptr addrspace(5) %p)
  ret void
}
define void @calls_recursive() {
  %a = alloca i32, addrspace(5)
  call void @recursive(ptr addrspace(5) %a)
  ret void
}

; Not every call is known.
; CHECK-LABEL: define internal void @address_taken(ptr
define internal void @address_taken(ptr addrspace(5) %p) {
  store i32 1, ptr addrspace(5) %p
  ret void
}
define void @calls_address_taken() {
  %a = alloca i32, addrspace(5)
  store ptr @address_taken, ptr @slot
  call void @address_taken(ptr addrspace(5) %a)
  ret void
}

; CHECK-LABEL: define void @exported(ptr
define void @exported(ptr addrspace(5) %p) {
  store i32 1, ptr addrspace(5) %p
  ret void
}
define void @calls_exported() {
  %a = alloca i32, addrspace(5)
  call void @exported(ptr addrspace(5) %a)
  ret void
}

; CHECK-LABEL: define internal void @unoptimized(ptr
define internal void @unoptimized(ptr addrspace(5) %p) noinline optnone {
  store i32 1, ptr addrspace(5) %p
  ret void
}
define void @calls_unoptimized() {
  %a = alloca i32, addrspace(5)
  call void @unoptimized(ptr addrspace(5) %a)
  ret void
}

; CHECK-LABEL: define internal void @variadic(ptr
define internal void @variadic(ptr addrspace(5) %p, ...) {
  store i32 1, ptr addrspace(5) %p
  ret void
}
define void @calls_variadic() {
  %a = alloca i32, addrspace(5)
  call void (ptr addrspace(5), ...) @variadic(ptr addrspace(5) %a)
  ret void
}

; CHECK-LABEL: define internal void @must_tail(ptr
define internal void @must_tail(ptr addrspace(5) %p) {
  store i32 1, ptr addrspace(5) %p
  musttail call void @exported(ptr addrspace(5) poison)
  ret void
}
define void @calls_must_tail() {
  %a = alloca i32, addrspace(5)
  call void @must_tail(ptr addrspace(5) %a)
  ret void
}

; SROA could not split the local.
; CHECK-LABEL: define internal void @partly_cleared(ptr
define internal void @partly_cleared(ptr addrspace(5) %p) {
  store i32 1, ptr addrspace(5) %p
  ret void
}
define void @calls_partly_cleared(i32 %bytes) {
  %a = alloca i32, addrspace(5)
  call void @llvm.memset(ptr addrspace(5) %a, i8 0, i32 %bytes, i1 false)
  call void @partly_cleared(ptr addrspace(5) %a)
  ret void
}
