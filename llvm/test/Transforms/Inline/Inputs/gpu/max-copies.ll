@flag = external global i1

; 101 and 100 instructions.
define void @f_sizable() {
  ; REPEAT 97: store volatile i1 true, ptr @flag
  %c = load volatile i1, ptr @flag
  br i1 %c, label %then, label %done
then:
  br label %done
done:
  ret void
}

define void @f_small() {
  ; REPEAT 96: store volatile i1 true, ptr @flag
  %c = load volatile i1, ptr @flag
  br i1 %c, label %then, label %done
then:
  br label %done
done:
  ret void
}

define void @f_frees(ptr addrspace(5) %p) {
  ; REPEAT 97: store volatile i1 true, ptr @flag
  %c = load volatile i1, ptr @flag
  br i1 %c, label %then, label %done
then:
  br label %done
done:
  ret void
}

; CHECK-LABEL: define {{.*}} @at_limit(
define void @at_limit() {
  ; REPEAT 4: call void @f_sizable() "function-inline-cost"="825"
  ret void
}

; REMARK: 'f_sizable' not inlined into 'over_limit' {{.*}}: too many copies (4 x cost 826 > 3 x threshold)
; CHECK-LABEL: define {{.*}} @over_limit(
; THREE-COUNT-4: call {{.*}}@f_sizable(
define void @over_limit() {
  ; REPEAT 4: call void @f_sizable() "function-inline-cost"="826"
  ret void
}

; Each of these is judged alone.
; CHECK-LABEL: define {{.*}} @small_callee(
define void @small_callee() {
  ; REPEAT 9: call void @f_small() "function-inline-cost"="826"
  ret void
}

; The price of the local is the limit here.
; CHECK-LABEL: define {{.*}} @frees_local(
define void @frees_local() {
  %a = alloca i32, addrspace(5)
  ; REPEAT 9: call void @f_frees(ptr addrspace(5) %a) "function-inline-cost"="80000"
  ret void
}
