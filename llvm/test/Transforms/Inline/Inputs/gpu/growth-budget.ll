@flag = external global i1

declare void @work()

; Each adds 998 instructions.
define void @f_plain() {
  ; REPEAT 999: store volatile i1 true, ptr @flag
  ret void
}

define void @f_hinted() inlinehint {
  ; REPEAT 999: store volatile i1 true, ptr @flag
  ret void
}

define void @f_always() alwaysinline {
  ; REPEAT 999: store volatile i1 true, ptr @flag
  ret void
}

define internal void @f_sole() {
  ; REPEAT 999: store volatile i1 true, ptr @flag
  ret void
}

define void @f_small() {
  ; REPEAT 99: store volatile i1 true, ptr @flag
  ret void
}

define void @f_folds(i1 %slow) {
  br i1 %slow, label %long, label %done
long:
  ; REPEAT 5000: store volatile i1 true, ptr @flag
  ret void
done:
  ret void
}

define void @f_constant(i32 %x) {
  %v0 = add i32 %x, 1
  ; REPEAT 5000: %v{j} = mul i32 %v{i}, 3
  store volatile i32 %v5000, ptr @flag
  ret void
}

; REMARK: 'f_plain' not inlined into 'exact' {{.*}}: growth budget exceeded (caller 2 + 1 x 998 > 999 instructions)
; 2 + 998 against 980 + 10 x 2.
; CHECK-LABEL: define {{.*}} @exact(
; LESS: call {{.*}}@f_plain(
define void @exact() {
  call void @f_plain()
  ret void
}

; One call would fit, but stopping part-way gains nothing.
; CHECK-LABEL: define {{.*}} @together(
; SMALL-COUNT-2: call {{.*}}@f_hinted(
define void @together() {
  call void @f_hinted()
  call void @f_hinted()
  ret void
}

; Small callees go one by one: eleven fit.
; CHECK-LABEL: define {{.*}} @adds_up(
; SMALL-COUNT-2: call {{.*}}@f_small(
define void @adds_up() {
  ; REPEAT 13: call void @f_small()
  ret void
}

; What is dead or constant at the site adds nothing.
; CHECK-LABEL: define {{.*}} @not_copied(
define void @not_copied() {
  call void @f_folds(i1 false)
  call void @f_constant(i32 1)
  ret void
}

; These go past the budget, and leave it to other calls.
; CHECK-LABEL: define {{.*}} @exempt(
define void @exempt() {
  call void @f_small()
  call void @f_always()
  call void @f_always()
  call void @f_sole()
  call void @f_small()
  ret void
}
