@flag = external global i1

declare void @work()

define internal void @f_large_inner() {
  ; REPEAT 200: store volatile i1 true, ptr @flag
  ret void
}

define internal void @f_large() {
  call void @work()
  call void @f_large_inner()
  ret void
}

; ORDER: 'f_large' inlined into 'large'
; ORDER-NEXT: 'f_large_inner' inlined into 'large'
; CHECK-LABEL: define {{.*}} @large(
define void @large() {
  call void @work()
  call void @f_large()
  ret void
}

define internal void @f_small_inner() {
  ; REPEAT 199: store volatile i1 true, ptr @flag
  ret void
}

define internal void @f_small() {
  call void @work()
  call void @f_small_inner()
  ret void
}

; ORDER: 'f_small_inner' inlined into 'f_small'
; CHECK-LABEL: define {{.*}} @small(
define void @small() {
  call void @work()
  call void @f_small()
  ret void
}

define internal void @f_looping_inner() {
  ; REPEAT 200: store volatile i1 true, ptr @flag
  ret void
}

define internal void @f_looping() {
  br label %loop
loop:
  call void @f_looping_inner()
  %more = load volatile i1, ptr @flag
  br i1 %more, label %loop, label %done
done:
  ret void
}

; ORDER: 'f_looping_inner' inlined into 'f_looping'
; Unrolling could multiply a call that waited in a loop.
; CHECK-LABEL: define {{.*}} @looping(
define void @looping() {
  call void @work()
  call void @f_looping()
  ret void
}

define internal void @f_owner_inner(ptr addrspace(5) %p) {
  store i32 0, ptr addrspace(5) %p
  ; REPEAT 199: store volatile i1 true, ptr @flag
  ret void
}

define internal void @f_owner() {
  %a = alloca i32, addrspace(5)
  call void @f_owner_inner(ptr addrspace(5) %a)
  ret void
}

; ORDER: 'f_owner_inner' inlined into 'f_owner'
; A local is freed best in the function that has it.
; CHECK-LABEL: define {{.*}} @owner(
define void @owner() {
  call void @work()
  call void @f_owner()
  ret void
}

define internal void @f_vast_owner_inner(ptr addrspace(5) %p) {
  store i32 0, ptr addrspace(5) %p
  ; REPEAT 1999: store volatile i1 true, ptr @flag
  ret void
}

define internal void @f_vast_owner() {
  %a = alloca i32, addrspace(5)
  call void @f_vast_owner_inner(ptr addrspace(5) %a)
  ret void
}

; ORDER: 'f_vast_owner_inner' inlined into 'vast_owner'
; That is not worth moving ten times as much code again.
; CHECK-LABEL: define {{.*}} @vast_owner(
define void @vast_owner() {
  call void @work()
  call void @f_vast_owner()
  ret void
}

define internal void @f_stays_inner() {
  ; REPEAT 200: store volatile i1 true, ptr @flag
  ret void
}

define internal void @f_stays() noinline {
  call void @work()
  call void @f_stays_inner()
  ret void
}

; Nothing waits for a caller that will not be inlined.
; CHECK-LABEL: define {{.*}} @stays(
; CHECK: call {{.*}}@f_stays(
define void @stays() {
  call void @work()
  call void @f_stays()
  ret void
}

define internal void @f_wrapped_inner() {
  ; REPEAT 200: store volatile i1 true, ptr @flag
  ret void
}

define internal void @f_wrapped() {
  call void @work()
  call void @f_wrapped_inner()
  ret void
}

; Nor may a wrapper strand a call that waits.
define internal void @wrapper() {
  call void @f_wrapped()
  ret void
}

; CHECK-LABEL: define {{.*}} @wrapped(
define void @wrapped() {
  call void @wrapper()
  call void @wrapper()
  ret void
}
