@global = external global i32

define void @elsewhere() {
  ret void
}

; Up to 32 bytes go by value however little a call does.
; CHECK: define internal { <8 x i32> } @few_bytes(
define internal void @few_bytes(ptr addrspace(5) %p, i1 %rare) {
  br i1 %rare, label %then, label %done, !prof !0
then:
  store <8 x i32> zeroinitializer, ptr addrspace(5) %p
  ; REPEAT 99: store volatile i32 0, ptr @global
  br label %done
done:
  ; REPEAT 0: store volatile i32 0, ptr @global
  ret void
}
define void @calls_few_bytes(i1 %rare) {
  %a = alloca <8 x i32>, addrspace(5)
  call void @few_bytes(ptr addrspace(5) %a, i1 %rare)
  ret void
}

; More need an instruction for each two: 17 are too few for 36, and 18 will do.
; CHECK: define internal void @little_work(
define internal void @little_work(ptr addrspace(5) %p, i1 %rare) {
  br i1 %rare, label %then, label %done, !prof !0
then:
  store <9 x i32> zeroinitializer, ptr addrspace(5) %p
  ; REPEAT 99: store volatile i32 0, ptr @global
  br label %done
done:
  ; REPEAT 15: store volatile i32 0, ptr @global
  ret void
}
define void @calls_little_work(i1 %rare) {
  %a = alloca <9 x i32>, addrspace(5)
  call void @little_work(ptr addrspace(5) %a, i1 %rare)
  ret void
}

; CHECK: define internal { <9 x i32> } @enough_work(
define internal void @enough_work(ptr addrspace(5) %p, i1 %rare) {
  br i1 %rare, label %then, label %done, !prof !0
then:
  store <9 x i32> zeroinitializer, ptr addrspace(5) %p
  ; REPEAT 99: store volatile i32 0, ptr @global
  br label %done
done:
  ; REPEAT 16: store volatile i32 0, ptr @global
  ret void
}
define void @calls_enough_work(i1 %rare) {
  %a = alloca <9 x i32>, addrspace(5)
  call void @enough_work(ptr addrspace(5) %a, i1 %rare)
  ret void
}

; CHECK: define internal { <9 x i32> } @work_in_a_call(
define internal void @work_in_a_call(ptr addrspace(5) %p, i1 %rare) {
  br i1 %rare, label %then, label %done, !prof !0
then:
  store <9 x i32> zeroinitializer, ptr addrspace(5) %p
  ; REPEAT 99: store volatile i32 0, ptr @global
  br label %done
done:
  call void @elsewhere()
  ret void
}
define void @calls_work_in_a_call(i1 %rare) {
  %a = alloca <9 x i32>, addrspace(5)
  call void @work_in_a_call(ptr addrspace(5) %a, i1 %rare)
  ret void
}

!0 = !{!"branch_weights", i32 1, i32 100000}
