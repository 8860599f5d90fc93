@flag = external global i1

define void @f_500(ptr addrspace(5) %p, i32 %i) {
  %at = getelementptr i32, ptr addrspace(5) %p, i32 %i
  ; REPEAT 160: store i32 0, ptr addrspace(5) %at
  ; REPEAT 338: store volatile i1 true, ptr @flag
  ret void
}

define void @f_501(ptr addrspace(5) %p, i32 %i) {
  %at = getelementptr i32, ptr addrspace(5) %p, i32 %i
  ; REPEAT 160: store i32 0, ptr addrspace(5) %at
  ; REPEAT 339: store volatile i1 true, ptr @flag
  ret void
}

define void @f_3000(ptr addrspace(5) %p, i32 %i) {
  %at = getelementptr i32, ptr addrspace(5) %p, i32 %i
  ; REPEAT 160: store i32 0, ptr addrspace(5) %at
  ; REPEAT 2838: store volatile i1 true, ptr @flag
  ret void
}

; An ordinary condition takes nothing off.
; CHECK-LABEL: define void @warm(
define void @warm(i1 %c, i32 %i) {
  %a = alloca [4 x i32], addrspace(5)
  br i1 %c, label %call, label %done
call:
  call void @f_3000(ptr addrspace(5) %a, i32 %i) "function-inline-cost"="10000"
  br label %done
done:
  ret void
}

; A rare one leaves a sixteenth of 8000.
; CHECK-LABEL: define void @cold_small(
define void @cold_small(i1 %c, i32 %i) {
  %a = alloca [4 x i32], addrspace(5)
  br i1 %c, label %call, label %done, !prof !0
call:
  call void @f_500(ptr addrspace(5) %a, i32 %i) "function-inline-cost"="10000"
  br label %done
done:
  ret void
}

; REMARK: 'f_501' not inlined {{.*}}; its 16 bytes of locals are worth 500 copied instructions, and take 501
; CHECK-LABEL: define void @cold_large(
; CHECK: call void @f_501(
define void @cold_large(i1 %c, i32 %i) {
  %a = alloca [4 x i32], addrspace(5)
  br i1 %c, label %call, label %done, !prof !0
call:
  call void @f_501(ptr addrspace(5) %a, i32 %i) "function-inline-cost"="10000"
  br label %done
done:
  ret void
}

; In between, the worth is in proportion: 1 in 32 leaves half, and 1 in 64 a quarter.
; CHECK-LABEL: define void @one_in_32(
define void @one_in_32(i1 %c, i32 %i) {
  %a = alloca [4 x i32], addrspace(5)
  br i1 %c, label %call, label %done, !prof !1
call:
  call void @f_3000(ptr addrspace(5) %a, i32 %i) "function-inline-cost"="10000"
  br label %done
done:
  ret void
}

; CHECK-LABEL: define void @one_in_64(
; CHECK: call void @f_3000(
define void @one_in_64(i1 %c, i32 %i) {
  %a = alloca [4 x i32], addrspace(5)
  br i1 %c, label %call, label %done, !prof !2
call:
  call void @f_3000(ptr addrspace(5) %a, i32 %i) "function-inline-cost"="10000"
  br label %done
done:
  ret void
}

; A rare call keeps the local in memory for warm code too.
; CHECK-LABEL: define void @used_when_warm(
define void @used_when_warm(i1 %c, i32 %i) {
  %a = alloca [4 x i32], addrspace(5)
  ; REPEAT 160: store i32 %i, ptr addrspace(5) %a
  br i1 %c, label %call, label %done, !prof !0
call:
  call void @f_3000(ptr addrspace(5) %a, i32 %i) "function-inline-cost"="10000"
  br label %done
done:
  ret void
}

!0 = !{!"branch_weights", i32 1, i32 2000}
!1 = !{!"branch_weights", i32 1, i32 31}
!2 = !{!"branch_weights", i32 1, i32 63}
