@flag = external global i1

define void @f_128() {
  ; REPEAT 64: store volatile double {i}.5, ptr @flag
  ; REPEAT 64: store volatile double {i}.5, ptr @flag
  %c = load volatile i1, ptr @flag
  br i1 %c, label %then, label %done
then:
  br label %done
done:
  ret void
}

define void @f_129() {
  ; REPEAT 64: store volatile double {i}.5, ptr @flag
  ; REPEAT 1: store volatile float {i}.5, ptr @flag
  %c = load volatile i1, ptr @flag
  br i1 %c, label %then, label %done
then:
  br label %done
done:
  ret void
}

; Each constant counts once.
; CHECK-LABEL: define {{.*}} @at_limit(
define void @at_limit() {
  br label %loop
loop:
  call void @f_128()
  %more = load volatile i1, ptr @flag
  br i1 %more, label %loop, label %done
done:
  ret void
}

; REMARK: 'f_129' not inlined into 'over_limit' {{.*}}: too many constants for a loop (129 dwords > limit 128)
; CHECK-LABEL: define {{.*}} @over_limit(
; LIMIT: call {{.*}}@f_129(
define void @over_limit() {
  br label %loop
loop:
  call void @f_129()
  %more = load volatile i1, ptr @flag
  br i1 %more, label %loop, label %done
done:
  ret void
}

; CHECK-LABEL: define {{.*}} @before_loop(
define void @before_loop() {
  call void @f_129()
  br label %loop
loop:
  store volatile i1 true, ptr @flag
  %more = load volatile i1, ptr @flag
  br i1 %more, label %loop, label %done
done:
  ret void
}
