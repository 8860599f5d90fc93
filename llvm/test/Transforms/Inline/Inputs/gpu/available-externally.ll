@flag = external global i1

; It is under the threshold, and leaves nothing behind.
; CHECK-NOT: define {{.*}} @cheap
define available_externally void @cheap() {
  ; REPEAT 50: store volatile i1 true, ptr @flag
  ret void
}

; It is over, and nothing forces it.
; CHECK: define internal {{.*}}void @[[COSTLY:costly.__uniq[^(]*]](
define available_externally void @costly() {
  ; REPEAT 1000: store volatile i1 true, ptr @flag
  ret void
}

; Its address must be the same in every module.
; CHECK: declare {{.*}}void @address_taken(
define available_externally void @address_taken() {
  store volatile i1 true, ptr @flag
  ret void
}

; CHECK-LABEL: define {{.*}}ptr @caller(
; CHECK-NOT: call
; CHECK-COUNT-2: call {{.*}}void @[[COSTLY]](
; CHECK-NEXT: ret ptr @address_taken
define ptr @caller() {
  call void @cheap()
  call void @cheap()
  call void @costly()
  call void @costly()
  ret ptr @address_taken
}
