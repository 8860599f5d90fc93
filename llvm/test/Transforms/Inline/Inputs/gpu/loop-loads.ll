@flag = external global i1

define void @f_100(ptr %p, i32 %n) memory(read) {
  ; REPEAT 100: %a{i} = getelementptr i32, ptr %p, i32 {j}|%v{i} = load i32, ptr %a{i}
  ret void
}

define void @f_other_100(ptr %p, i32 %n) memory(read) {
  ; REPEAT 100: %a{i} = getelementptr i32, ptr %p, i32 {j}|%v{i} = load i32, ptr %a{i}
  ret void
}

define void @f_101(ptr %p, i32 %n) memory(read) {
  ; REPEAT 101: %a{i} = getelementptr i32, ptr %p, i32 {j}|%v{i} = load i32, ptr %a{i}
  ret void
}

define void @f_few(ptr %p, i32 %n) memory(read) {
  ; REPEAT 15: %a{i} = getelementptr i32, ptr %p, i32 {j}|%v{i} = load i32, ptr %a{i}
  ret void
}

define void @f_writes(ptr %p, i32 %n) {
  ; REPEAT 101: %a{i} = getelementptr i32, ptr %p, i32 {j}|%v{i} = load i32, ptr %a{i}
  ret void
}

define void @f_indexed(ptr %p, i32 %n) memory(read) {
  ; REPEAT 101: %a{i} = getelementptr i32, ptr %p, i32 %n|%v{i} = load i32, ptr %a{i}
  ret void
}

; CHECK-LABEL: define {{.*}} @at_limit(
define void @at_limit(ptr noalias %p, i32 %n) {
  br label %loop
loop:
  call void @f_100(ptr %p, i32 %n)
  call void @f_other_100(ptr %p, i32 %n)
  %more = load volatile i1, ptr @flag
  br i1 %more, label %loop, label %done
done:
  ret void
}

; REMARK: 'f_100' not inlined into 'over_limit' {{.*}}: too many invariant loads for a loop (201 loads > limit 200)
; CHECK-LABEL: define {{.*}} @over_limit(
; LIMIT: call {{.*}}@f_100(
; LIMIT: call {{.*}}@f_101(
define void @over_limit(ptr noalias %p, i32 %n) {
  br label %loop
loop:
  call void @f_100(ptr %p, i32 %n)
  call void @f_101(ptr %p, i32 %n)
  %more = load volatile i1, ptr @flag
  br i1 %more, label %loop, label %done
done:
  ret void
}

; CHECK-LABEL: define {{.*}} @same_loads(
define void @same_loads(ptr noalias %p, i32 %n) {
  br label %loop
loop:
  call void @f_101(ptr %p, i32 %n)
  call void @f_101(ptr %p, i32 %n)
  %more = load volatile i1, ptr @flag
  br i1 %more, label %loop, label %done
done:
  ret void
}

; CHECK-LABEL: define {{.*}} @no_loop(
define void @no_loop(ptr noalias %p, i32 %n) {
  call void @f_100(ptr %p, i32 %n)
  call void @f_101(ptr %p, i32 %n)
  ret void
}

; A store in the loop could change these.
; CHECK-LABEL: define {{.*}} @may_alias(
define void @may_alias(ptr %p, i32 %n) {
  br label %loop
loop:
  call void @f_100(ptr %p, i32 %n)
  call void @f_101(ptr %p, i32 %n)
  %more = load volatile i1, ptr @flag
  br i1 %more, label %loop, label %done
done:
  ret void
}

; CHECK-LABEL: define {{.*}} @may_write(
define void @may_write(ptr noalias %p, i32 %n) {
  br label %loop
loop:
  call void @f_100(ptr %p, i32 %n)
  call void @f_writes(ptr %p, i32 %n)
  %more = load volatile i1, ptr @flag
  br i1 %more, label %loop, label %done
done:
  ret void
}

; CHECK-LABEL: define {{.*}} @indexed(
define void @indexed(ptr noalias %p, i32 %n) {
  br label %loop
loop:
  call void @f_100(ptr %p, i32 %n)
  call void @f_indexed(ptr %p, i32 %n)
  %more = load volatile i1, ptr @flag
  br i1 %more, label %loop, label %done
done:
  ret void
}

; The address is worked out in the loop, but does not change.
; CHECK-LABEL: define {{.*}} @fixed_offset(
; LIMIT: call {{.*}}@f_100(
; LIMIT: call {{.*}}@f_101(
define void @fixed_offset(ptr noalias %p, i32 %n) {
  br label %loop
loop:
  %q = getelementptr i32, ptr %p, i32 %n
  call void @f_100(ptr %q, i32 %n)
  call void @f_101(ptr %q, i32 %n)
  %more = load volatile i1, ptr @flag
  br i1 %more, label %loop, label %done
done:
  ret void
}

; CHECK-LABEL: define {{.*}} @moving(
define void @moving(ptr noalias %p, i32 %n) {
  br label %loop
loop:
  %step = load volatile i32, ptr @flag
  %q = getelementptr i32, ptr %p, i32 %step
  call void @f_100(ptr %q, i32 %n)
  call void @f_101(ptr %q, i32 %n)
  %more = load volatile i1, ptr @flag
  br i1 %more, label %loop, label %done
done:
  ret void
}

; A small helper is not held back by its neighbors.
; CHECK-LABEL: define {{.*}} @few_of_its_own(
define void @few_of_its_own(ptr noalias %p, i32 %n) {
  br label %loop
loop:
  call void @f_few(ptr %p, i32 %n)
  call void @f_100(ptr %p, i32 %n)
  call void @f_other_100(ptr %p, i32 %n)
  %more = load volatile i1, ptr @flag
  br i1 %more, label %loop, label %done
done:
  ret void
}
