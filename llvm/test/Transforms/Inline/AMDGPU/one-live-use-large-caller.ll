; In a caller of over 1100 blocks, an only call has to pay its way like others.

; RUN: %python %S/../Inputs/gpu/repeat.py %s > %t.ll
; DEFINE: %{opt} = opt -mtriple=amdgcn-amd-amdhsa -S %t.ll -passes=inline
; DEFINE: %{check} = FileCheck %s --implicit-check-not="call {{.*}}@f_"
; RUN: %{opt} | %{check} --check-prefixes=CHECK,LARGE
; RUN: %{opt} -amdgpu-inline-max-bb=0 | %{check}

@flag = external global i1

define internal void @f_fits() {
  ; REPEAT 1000: store volatile i1 true, ptr @flag
  %c = load volatile i1, ptr @flag
  br i1 %c, label %then, label %done
then:
  br label %done
done:
  ret void
}
; CHECK-LABEL: define void @at_limit(
define void @at_limit() {
  ; REPEAT 1099: br label %b{i}|b{i}:
  call void @f_fits()
  ret void
}

define internal void @f_stays() {
  ; REPEAT 1000: store volatile i1 true, ptr @flag
  %c = load volatile i1, ptr @flag
  br i1 %c, label %then, label %done
then:
  br label %done
done:
  ret void
}
; CHECK-LABEL: define void @over_limit(
; LARGE: call void @f_stays(
define void @over_limit() {
  ; REPEAT 1100: br label %b{i}|b{i}:
  call void @f_stays()
  ret void
}

; As under the block cap, a hint and a single block are exempt.
define internal void @f_hinted() inlinehint {
  ; REPEAT 1000: store volatile i1 true, ptr @flag
  %c = load volatile i1, ptr @flag
  br i1 %c, label %then, label %done
then:
  br label %done
done:
  ret void
}
; CHECK-LABEL: define void @hinted(
define void @hinted() {
  ; REPEAT 1100: br label %b{i}|b{i}:
  call void @f_hinted()
  ret void
}

define internal void @f_straight() {
  ; REPEAT 1000: store volatile i1 true, ptr @flag
  ret void
}
; CHECK-LABEL: define void @straight(
define void @straight() {
  ; REPEAT 1100: br label %b{i}|b{i}:
  call void @f_straight()
  ret void
}
