; REMARK: 'f_wrapper' inlined into 'plain' with (cost=always): wrapper call

declare void @work()
declare i32 @value(i32)

define void @f_wrapper() {
  call void @work()
  ret void
}

define i32 @f_described(i32 %x) !dbg !4 {
    #dbg_value(i32 %x, !5, !DIExpression(), !6)
  %y = call i32 @value(i32 %x), !dbg !6
    #dbg_value(i32 %y, !5, !DIExpression(), !6)
  ret i32 %y
}

; CHECK-LABEL: define {{.*}} @plain(
; OFF: call {{.*}}@f_wrapper(
define void @plain() {
  call void @f_wrapper()
  ret void
}

; CHECK-LABEL: define {{.*}} @debug_records(
; OFF: call {{.*}}@f_described(
define void @debug_records() {
  call i32 @f_described(i32 1)
  ret void
}

; CHECK-LABEL: define {{.*}} @minsize(
; OFF: call {{.*}}@f_wrapper(
define void @minsize() minsize optsize {
  call void @f_wrapper()
  ret void
}

; CHECK-LABEL: define {{.*}} @before_trap(
; OFF: call {{.*}}@f_wrapper(
define void @before_trap() {
  call void @f_wrapper() "function-inline-cost"="1"
  unreachable
}

; CHECK-LABEL: define {{.*}} @cold(
; OFF: call {{.*}}@f_wrapper(
define void @cold(i1 %c) {
  br i1 %c, label %rare, label %done, !prof !0
rare:
  call void @f_wrapper()
  br label %done
done:
  ret void
}

define void @f_two_calls() {
  call void @work()
  call void @work()
  ret void
}

; This is no wrapper.
; CHECK-LABEL: define {{.*}} @two_calls(
; CHECK: call {{.*}}@f_two_calls(
define void @two_calls() {
  call void @f_two_calls()
  call void @work()
  ret void
}

define void @f_noinline() noinline {
  call void @work()
  ret void
}

; The rule overrides nothing but the cost.
; CHECK-LABEL: define {{.*}} @noinline(
; CHECK: call {{.*}}@f_noinline(
define void @noinline() {
  call void @f_noinline()
  call void @work()
  ret void
}

define void @f_noinline_site() {
  call void @work()
  ret void
}

; CHECK-LABEL: define {{.*}} @noinline_site(
; CHECK: call {{.*}}@f_noinline_site(
define void @noinline_site() {
  call void @f_noinline_site() noinline
  call void @work()
  ret void
}

define void @f_optnone() noinline optnone {
  call void @work()
  ret void
}

; CHECK-LABEL: define {{.*}} @optnone(
; CHECK: call {{.*}}@f_optnone(
define void @optnone() {
  call void @f_optnone()
  call void @work()
  ret void
}

; CHECK-LABEL: define {{.*}} @optnone_caller(
; CHECK: call {{.*}}@f_wrapper(
define void @optnone_caller() noinline optnone {
  call void @f_wrapper()
  ret void
}

define weak void @f_interposable() {
  call void @work()
  ret void
}

; CHECK-LABEL: define {{.*}} @interposable(
; CHECK: call {{.*}}@f_interposable(
define void @interposable() {
  call void @f_interposable()
  call void @work()
  ret void
}

define void @f_fp_mode() "denormal-fp-math"="preserve-sign,preserve-sign" {
  call void @work()
  ret void
}

; CHECK-LABEL: define {{.*}} @fp_mode(
; CHECK: call {{.*}}@f_fp_mode(
define void @fp_mode() {
  call void @f_fp_mode()
  call void @work()
  ret void
}

define void @f_noduplicate() {
  call void @work() noduplicate
  ret void
}

; CHECK-LABEL: define {{.*}} @noduplicate(
; CHECK: call {{.*}}@f_noduplicate(
define void @noduplicate() {
  call void @f_noduplicate()
  call void @work()
  ret void
}

; CHECK-LABEL: define void @f_recursive(
; CHECK: call void @f_recursive(
define void @f_recursive() {
  call void @f_recursive()
  ret void
}

; CHECK-LABEL: define {{.*}} @recursive(
; CHECK: call {{.*}}@f_recursive(
define void @recursive() {
  call void @f_recursive()
  call void @work()
  ret void
}

!llvm.dbg.cu = !{!1}
!llvm.module.flags = !{!3}
!0 = !{!"branch_weights", i32 1, i32 10000}
!1 = distinct !DICompileUnit(language: DW_LANG_C, file: !2, emissionKind: FullDebug)
!2 = !DIFile(filename: "wrapper.c", directory: "")
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = distinct !DISubprogram(name: "described", type: !DISubroutineType(types: !{}), spFlags: DISPFlagDefinition, unit: !1)
!5 = !DILocalVariable(name: "x", scope: !4)
!6 = !DILocation(line: 1, scope: !4)
