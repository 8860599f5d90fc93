@flag = external global i1

declare void @escape(ptr addrspace(5))
declare i32 @any()

define void @f_reads(ptr addrspace(5) %p) {
  %v = load i32, ptr addrspace(5) %p
  %c = load volatile i1, ptr @flag
  br i1 %c, label %then, label %done
then:
  br label %done
done:
  ret void
}

define void @f_generic(ptr %p) {
  %v = load i32, ptr %p
  %c = load volatile i1, ptr @flag
  br i1 %c, label %then, label %done
then:
  br label %done
done:
  ret void
}

define void @f_pins(ptr addrspace(5) %p, ptr addrspace(5) %q) {
  call void @escape(ptr addrspace(5) %p)
  call void @escape(ptr addrspace(5) %q)
  %c = load volatile i1, ptr @flag
  br i1 %c, label %then, label %done
then:
  br label %done
done:
  ret void
}

define void @f_indexes(ptr addrspace(5) %p, i32 %i) {
  %at = getelementptr i32, ptr addrspace(5) %p, i32 %i
  %v = load i32, ptr addrspace(5) %at
  %c = load volatile i1, ptr @flag
  br i1 %c, label %then, label %done
then:
  br label %done
done:
  ret void
}

define void @f_volatile(ptr addrspace(5) %p) {
  %v = load volatile i32, ptr addrspace(5) %p
  %c = load volatile i1, ptr @flag
  br i1 %c, label %then, label %done
then:
  br label %done
done:
  ret void
}

define void @f_closure(ptr addrspace(5) %closure) {
  %p = load ptr addrspace(5), ptr addrspace(5) %closure
  %v = load i32, ptr addrspace(5) %p
  call void @escape(ptr addrspace(5) null)
  %c = load volatile i1, ptr @flag
  br i1 %c, label %then, label %done
then:
  br label %done
done:
  ret void
}

define void @f_field({ ptr addrspace(5), i32 } %view) {
  %p = extractvalue { ptr addrspace(5), i32 } %view, 0
  %v = load i32, ptr addrspace(5) %p
  %c = load volatile i1, ptr @flag
  br i1 %c, label %then, label %done
then:
  br label %done
done:
  ret void
}

define void @stays(ptr addrspace(5) %p) noinline {
  ret void
}

; CHECK-LABEL: define {{.*}} @under(
define void @under() {
  %a = alloca i32, addrspace(5)
  call void @f_reads(ptr addrspace(5) %a) "function-inline-cost"="1099"
  ret void
}

; CHECK-LABEL: define {{.*}} @at(
; CHECK: call {{.*}}@f_reads(
define void @at() {
  %a = alloca i32, addrspace(5)
  call void @f_reads(ptr addrspace(5) %a) "function-inline-cost"="1100"
  ret void
}

; CHECK-LABEL: define {{.*}} @no_local(
; CHECK: call {{.*}}@f_reads(
define void @no_local(ptr addrspace(5) %p) {
  call void @f_reads(ptr addrspace(5) %p) "function-inline-cost"="1099"
  ret void
}

; Only static allocas count.
; CHECK-LABEL: define {{.*}} @dynamic(
; CHECK: call {{.*}}@f_reads(
define void @dynamic(i32 %i) {
  %a = alloca i32, i32 %i, addrspace(5)
  call void @f_reads(ptr addrspace(5) %a) "function-inline-cost"="1099"
  ret void
}

; CHECK-LABEL: define {{.*}} @generic_pointer(
define void @generic_pointer() {
  %a = alloca i32, addrspace(5)
  %a.generic = addrspacecast ptr addrspace(5) %a to ptr
  call void @f_generic(ptr %a.generic) "function-inline-cost"="1099"
  ret void
}

; Two locals earn one bonus.
; CHECK-LABEL: define {{.*}} @once_per_call(
; CHECK: call {{.*}}@f_pins(
define void @once_per_call() {
  %a = alloca i32, addrspace(5)
  %b = alloca i32, addrspace(5)
  call void @f_pins(ptr addrspace(5) %a, ptr addrspace(5) %b) "function-inline-cost"="1100"
  ret void
}

; Up to 256 bytes the memory need not be freed. A local counts once.
; CHECK-LABEL: define {{.*}} @at_cutoff(
define void @at_cutoff() {
  %a = alloca [256 x i8], addrspace(5)
  call void @f_pins(ptr addrspace(5) %a, ptr addrspace(5) %a) "function-inline-cost"="1099"
  ret void
}

; The cutoff applies to the total.
; CHECK-LABEL: define {{.*}} @over_cutoff(
; CUTOFF: call {{.*}}@f_pins(
define void @over_cutoff() {
  %a = alloca [128 x i8], addrspace(5)
  %b = alloca [129 x i8], addrspace(5)
  call void @f_pins(ptr addrspace(5) %a, ptr addrspace(5) %b) "function-inline-cost"="1099"
  ret void
}

; The length of the alloca counts.
; CHECK-LABEL: define {{.*}} @array_length(
; CHECK: call {{.*}}@f_pins(
define void @array_length() {
  %a = alloca i32, i32 100, addrspace(5)
  call void @f_pins(ptr addrspace(5) %a, ptr addrspace(5) %a) "function-inline-cost"="1099"
  ret void
}

; The total would be 4 in 32 bits, and 4 in 64.
; CHECK-LABEL: define {{.*}} @no_wrap(
; CHECK: call {{.*}}@f_pins(
define void @no_wrap() {
  %a = alloca [1073741824 x i32], i64 4294967296, addrspace(5)
  %b = alloca i32, addrspace(5)
  call void @f_pins(ptr addrspace(5) %a, ptr addrspace(5) %b) "function-inline-cost"="1099"
  ret void
}

; CHECK-LABEL: define {{.*}} @large_freed(
define void @large_freed() {
  %a = alloca [100 x i32], addrspace(5)
  call void @f_indexes(ptr addrspace(5) %a, i32 7) "function-inline-cost"="1099"
  ret void
}

; The index is known only at run time.
; CHECK-LABEL: define {{.*}} @large_indexed(
; CHECK: call {{.*}}@f_indexes(
define void @large_indexed(i32 %i) {
  %a = alloca [100 x i32], addrspace(5)
  call void @f_indexes(ptr addrspace(5) %a, i32 %i) "function-inline-cost"="1099"
  ret void
}

; CHECK-LABEL: define {{.*}} @large_volatile(
; CHECK: call {{.*}}@f_volatile(
define void @large_volatile() {
  %a = alloca [100 x i32], addrspace(5)
  call void @f_volatile(ptr addrspace(5) %a) "function-inline-cost"="1099"
  ret void
}

; Another call holds it whatever becomes of this one.
; CHECK-LABEL: define {{.*}} @large_other_call(
; CHECK: call {{.*}}@f_reads(
define void @large_other_call() {
  %a = alloca [100 x i32], addrspace(5)
  call void @stays(ptr addrspace(5) %a)
  call void @f_reads(ptr addrspace(5) %a) "function-inline-cost"="1099"
  ret void
}

; This loop can unroll, which leaves constant offsets.
; CHECK-LABEL: define {{.*}} @large_counted_loop(
define void @large_counted_loop(i32 %i) {
entry:
  %a = alloca [100 x i32], addrspace(5)
  call void @f_reads(ptr addrspace(5) %a) "function-inline-cost"="1099"
  br label %loop
loop:
  %k = phi i32 [ 0, %entry ], [ %next, %loop ]
  %at = getelementptr i32, ptr addrspace(5) %a, i32 %k
  store i32 0, ptr addrspace(5) %at
  %next = add i32 %k, 1
  %more = icmp ult i32 %next, 8
  br i1 %more, label %loop, label %done
done:
  ret void
}

; This one cannot.
; CHECK-LABEL: define {{.*}} @large_open_loop(
; CHECK: call {{.*}}@f_reads(
define void @large_open_loop(i32 %i) {
entry:
  %a = alloca [100 x i32], addrspace(5)
  call void @f_reads(ptr addrspace(5) %a) "function-inline-cost"="1099"
  br label %loop
loop:
  %k = phi i32 [ 0, %entry ], [ %next, %loop ]
  %at = getelementptr i32, ptr addrspace(5) %a, i32 %k
  store i32 0, ptr addrspace(5) %at
  %next = add i32 %k, 1
  %more = icmp ult i32 %next, %i
  br i1 %more, label %loop, label %done
done:
  ret void
}

; CHECK-LABEL: define {{.*}} @through_select(
define void @through_select(i1 %c) {
  %a = alloca i32, addrspace(5)
  %b = alloca i32, addrspace(5)
  %p = select i1 %c, ptr addrspace(5) %a, ptr addrspace(5) %b
  call void @f_reads(ptr addrspace(5) %p) "function-inline-cost"="1099"
  ret void
}

; CHECK-LABEL: define {{.*}} @through_phi(
define void @through_phi(i1 %c) {
entry:
  %a = alloca i32, addrspace(5)
  %b = alloca i32, addrspace(5)
  br i1 %c, label %other, label %join
other:
  br label %join
join:
  %p = phi ptr addrspace(5) [ %a, %entry ], [ %b, %other ]
  call void @f_reads(ptr addrspace(5) %p) "function-inline-cost"="1099"
  ret void
}

; CHECK-LABEL: define {{.*}} @through_gep_chain(
define void @through_gep_chain() {
  %p0 = alloca [100 x i32], addrspace(5)
  ; REPEAT 30: %p{j} = getelementptr i8, ptr addrspace(5) %p{i}, i32 4
  call void @f_reads(ptr addrspace(5) %p30) "function-inline-cost"="1099"
  ret void
}

; CHECK-LABEL: define {{.*}} @through_struct_value(
define void @through_struct_value() {
  %a = alloca [100 x i32], addrspace(5)
  %view = insertvalue { ptr addrspace(5), i32 } poison, ptr addrspace(5) %a, 0
  call void @f_field({ ptr addrspace(5), i32 } %view) "function-inline-cost"="1099"
  ret void
}

; Argument promotion leaves this of a lambda.
; CHECK-LABEL: define {{.*}} @through_loaded_capture(
define void @through_loaded_capture() {
  %a = alloca [100 x i32], addrspace(5)
  %closure = alloca { ptr addrspace(5) }, addrspace(5)
  store ptr addrspace(5) %a, ptr addrspace(5) %closure
  %p = load ptr addrspace(5), ptr addrspace(5) %closure
  call void @f_reads(ptr addrspace(5) %p) "function-inline-cost"="1099"
  ret void
}

; A captured local counts toward the cutoff.
; CHECK-LABEL: define {{.*}} @capture_counts(
; CHECK: call {{.*}}@f_pins(
define void @capture_counts() {
  %a = alloca [100 x i32], addrspace(5)
  %closure = alloca { ptr addrspace(5) }, addrspace(5)
  store ptr addrspace(5) %a, ptr addrspace(5) %closure
  call void @f_pins(ptr addrspace(5) %closure, ptr addrspace(5) %closure) "function-inline-cost"="1099"
  ret void
}

; CHECK-LABEL: define {{.*}} @capture_freed(
define void @capture_freed() {
  %a = alloca [100 x i32], addrspace(5)
  %closure = alloca { ptr addrspace(5) }, addrspace(5)
  store ptr addrspace(5) %a, ptr addrspace(5) %closure
  call void @f_closure(ptr addrspace(5) %closure) "function-inline-cost"="1099"
  ret void
}

define void @f_small_frame(ptr addrspace(5) %p) {
  %own = alloca [143 x i8], addrspace(5)
  store i8 0, ptr addrspace(5) %p
  ; REPEAT 101: store volatile i1 true, ptr @flag
  %c = load volatile i1, ptr @flag
  br i1 %c, label %then, label %done
then:
  br label %done
done:
  ret void
}

; CHECK-LABEL: define {{.*}} @small_frame(
define void @small_frame() {
  %a = alloca [8 x i8], addrspace(5)
  call void @f_small_frame(ptr addrspace(5) %a) "function-inline-cost"="1099"
  ret void
}

define void @f_large_frame(ptr addrspace(5) %p) {
  %own = alloca [144 x i8], addrspace(5)
  store i8 0, ptr addrspace(5) %p
  ; REPEAT 101: store volatile i1 true, ptr @flag
  %c = load volatile i1, ptr @flag
  br i1 %c, label %then, label %done
then:
  br label %done
done:
  ret void
}

; Under a sixteenth of the callee's own frame is not worth freeing.
; CHECK-LABEL: define {{.*}} @large_frame(
; CHECK: call {{.*}}@f_large_frame(
define void @large_frame() {
  %a = alloca [8 x i8], addrspace(5)
  call void @f_large_frame(ptr addrspace(5) %a) "function-inline-cost"="1099"
  ret void
}

; The whole kernel pays for the memory, however rare the call.
; CHECK-LABEL: define {{.*}} @cold(
define void @cold(i1 %c) {
  %a = alloca i32, addrspace(5)
  br i1 %c, label %rare, label %done, !prof !0
rare:
  call void @f_reads(ptr addrspace(5) %a) "function-inline-cost"="1099"
  br label %done
done:
  ret void
}

; CHECK-LABEL: define {{.*}} @before_trap(
define void @before_trap() {
  %a = alloca i32, addrspace(5)
  call void @f_reads(ptr addrspace(5) %a) "function-inline-cost"="1099"
  unreachable
}

; -Os and -Oz get no bonus.
; CHECK-LABEL: define {{.*}} @for_size(
; CHECK: call {{.*}}@f_reads(
define void @for_size() optsize {
  %a = alloca i32, addrspace(5)
  call void @f_reads(ptr addrspace(5) %a) "function-inline-cost"="1099"
  ret void
}

; CHECK-LABEL: define {{.*}} @for_min_size(
; CHECK: call {{.*}}@f_reads(
define void @for_min_size() minsize {
  %a = alloca i32, addrspace(5)
  call void @f_reads(ptr addrspace(5) %a) "function-inline-cost"="1099"
  ret void
}

!0 = !{!"branch_weights", i32 1, i32 10000}
