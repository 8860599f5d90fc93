@flag = external global i1

declare void @work()

define internal void @f_a() {
  store volatile i1 true, ptr @flag
  call void @work() "call-inline-cost"="9999"
  ret void
}

define internal void @f_b() {
  store volatile i1 true, ptr @flag
  call void @work() "call-inline-cost"="9999"
  ret void
}

; The cheap call goes first, which does not make the other a last call...
define void @cheap_a() {
  call void @f_a() "function-inline-cost"="0"
  ret void
}

; CHECK-LABEL: define void @dear_a(
; ALONE: call {{.*}}@f_a(
define void @dear_a() {
  call void @f_a()
  ret void
}

; ...since here it goes second.
; CHECK-LABEL: define void @dear_b(
; ALONE: call {{.*}}@f_b(
define void @dear_b() {
  call void @f_b()
  ret void
}

define void @cheap_b() {
  call void @f_b() "function-inline-cost"="0"
  ret void
}
