@flag = external global i1

define available_externally void @fits() {
  ; REPEAT 100: store volatile i1 true, ptr @flag
  %c = load volatile i1, ptr @flag
  br i1 %c, label %then, label %done
then:
  br label %done
done:
  ret void
}

; CHECK: define internal void @[[LARGE:too_large.__uniq[^(]*]](
define available_externally void @too_large() {
  ; REPEAT 1000: store volatile i1 true, ptr @flag
  %c = load volatile i1, ptr @flag
  br i1 %c, label %then, label %done
then:
  br label %done
done:
  ret void
}

; Its address must be the same in every module.
; CHECK: declare void @address_taken(
define available_externally void @address_taken() {
  %c = load volatile i1, ptr @flag
  br i1 %c, label %then, label %done
then:
  br label %done
done:
  ret void
}

; CHECK-LABEL: define ptr @caller(
; CHECK-NOT: call
; CHECK-COUNT-2: call void @[[LARGE]](
; CHECK-NEXT: ret ptr @address_taken
define ptr @caller() {
  call void @fits()
  call void @fits()
  call void @too_large()
  call void @too_large()
  ret ptr @address_taken
}
