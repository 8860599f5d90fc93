@flag = external global i1

define void @f_sizable() {
  ; REPEAT 97: store volatile i1 true, ptr @flag
  %c = load volatile i1, ptr @flag
  br i1 %c, label %then, label %done
then:
  br label %done
done:
  ret void
}

; CHECK-LABEL: define {{.*}} @at_limit(
define void @at_limit(i1 %again) {
  br label %loop
loop:
  ; REPEAT 2: call void @f_sizable() "function-inline-cost"="1650"
  br i1 %again, label %loop, label %done
done:
  ret void
}

; CHECK-LABEL: define {{.*}} @over_limit(
; CHECK-COUNT-2: call {{.*}}@f_sizable(
define void @over_limit(i1 %again) {
  br label %loop
loop:
  ; REPEAT 2: call void @f_sizable() "function-inline-cost"="1651"
  br i1 %again, label %loop, label %done
done:
  ret void
}

; A profile is believed.
; CHECK-LABEL: define {{.*}} @profiled(
define void @profiled(i1 %again) !prof !0 {
  br label %loop
loop:
  ; REPEAT 2: call void @f_sizable() "function-inline-cost"="1651"
  br i1 %again, label %loop, label %done
done:
  ret void
}

!0 = !{!"function_entry_count", i64 100}
