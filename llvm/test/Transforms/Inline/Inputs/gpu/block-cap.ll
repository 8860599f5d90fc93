@flag = external global i1

declare void @work()

; Three blocks each.
define void @f_plain() {
  %c = load volatile i1, ptr @flag
  br i1 %c, label %then, label %done
then:
  br label %done
done:
  ret void
}

define void @f_hinted() inlinehint {
  %c = load volatile i1, ptr @flag
  br i1 %c, label %then, label %done
then:
  br label %done
done:
  ret void
}

define void @f_always() alwaysinline {
  %c = load volatile i1, ptr @flag
  br i1 %c, label %then, label %done
then:
  br label %done
done:
  ret void
}

define internal void @f_sole() {
  %c = load volatile i1, ptr @flag
  br i1 %c, label %then, label %done
then:
  br label %done
done:
  ret void
}

define void @f_big() {
  ; REPEAT 100: store volatile i1 true, ptr @flag
  %c = load volatile i1, ptr @flag
  br i1 %c, label %then, label %done
then:
  br label %done
done:
  ret void
}

define void @f_single() {
  store volatile i1 true, ptr @flag
  ret void
}

define void @f_wrapper() {
  call void @work()
  ret void
}

define void @f_folds(i1 %slow) {
  br i1 %slow, label %b0, label %done
  ; REPEAT 9: b{i}:|br label %b{j}
b9:
  ret void
done:
  ret void
}

; REMARK: 'f_plain' not inlined into 'three_and_three' because it should never be inlined (cost=never): max number of bb exceeded (caller 3 + 1 x (callee 3 - 1) > cap 4)
; CHECK-LABEL: define {{.*}} @three_and_three(
; FOUR: call {{.*}}@f_plain(
define void @three_and_three() {
  call void @f_plain()
  br label %b0
  ; REPEAT 1: b{i}:|br label %b{j}
b1:
  ret void
}

; The first call leaves three blocks, and the second would leave five.
; CHECK-LABEL: define {{.*}} @grows(
; FOUR: call {{.*}}@f_plain(
; ONE: call {{.*}}@f_plain(
define void @grows() {
  call void @f_plain()
  call void @f_plain()
  ret void
}

; The calls to a callee of some size go together or not at all.
; CHECK-LABEL: define {{.*}} @together(
; FOUR-COUNT-2: call {{.*}}@f_big(
define void @together() {
  call void @f_big()
  call void @f_big()
  ret void
}

; Two of the twelve blocks are live.
; CHECK-LABEL: define {{.*}} @dead_blocks(
; ONE: call {{.*}}@f_folds(
define void @dead_blocks() {
  call void @f_folds(i1 false)
  br label %b0
  ; REPEAT 1: b{i}:|br label %b{j}
b1:
  ret void
}

; CHECK-LABEL: define {{.*}} @live_blocks(
; FIVE: call {{.*}}@f_folds(
define void @live_blocks() {
  call void @f_folds(i1 true)
  ret void
}

; CHECK-LABEL: define {{.*}} @exempt(
define void @exempt() {
  call void @f_hinted()
  call void @f_always()
  call void @f_sole()
  call void @f_single()
  call void @f_wrapper()
  br label %b0
  ; REPEAT 1: b{i}:|br label %b{j}
b1:
  ret void
}
