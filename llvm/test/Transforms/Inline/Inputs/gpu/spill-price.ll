@flag = external global i1

define void @f_100(ptr %p, i32 %n) memory(read) {
  ; REPEAT 100: %a{i} = getelementptr inbounds i32, ptr %p, i32 {j}|%v{i} = load i32, ptr %a{i}
  ret void
}

define void @f_other_100(ptr %p, i32 %n) memory(read) {
  ; REPEAT 100: %a{i} = getelementptr inbounds i32, ptr %p, i32 {j}|%v{i} = load i32, ptr %a{i}
  ret void
}

define void @f_101(ptr %p, i32 %n) memory(read) {
  ; REPEAT 101: %a{i} = getelementptr inbounds i32, ptr %p, i32 {j}|%v{i} = load i32, ptr %a{i}
  ret void
}

define void @f_few(ptr %p, i32 %n) memory(read) {
  ; REPEAT 15: %a{i} = getelementptr inbounds i32, ptr %p, i32 {j}|%v{i} = load i32, ptr %a{i}
  ret void
}

define weak_odr void @f_template(ptr %p, i32 %n) {
  ; REPEAT 101: %a{i} = getelementptr inbounds i32, ptr %p, i32 {j}|%v{i} = load i32, ptr %a{i}
  ret void
}

define void @f_writes(ptr %p, i32 %n) {
  store i32 %n, ptr %p
  ; REPEAT 101: %a{i} = getelementptr inbounds i32, ptr %p, i32 {j}|%v{i} = load i32, ptr %a{i}
  ret void
}

define void @f_indexed(ptr %p, i32 %n) memory(read) {
  ; REPEAT 101: %a{i} = getelementptr inbounds i32, ptr %p, i32 %n|%v{i} = load i32, ptr %a{i}
  ret void
}

; The pointer takes two registers, and the loads the other 200.
; CHECK-LABEL: define {{.*}} @at_limit(
define spir_kernel void @at_limit(ptr noalias %p, i32 %n) #0 {
  br label %loop
loop:
  call void @f_100(ptr %p, i32 %n)
  call void @f_other_100(ptr %p, i32 %n)
  %more = load volatile i1, ptr @flag
  br i1 %more, label %loop, label %done
done:
  ret void
}

; REMARK: 'f_100' not inlined into 'over_limit' {{.*}}; Spills added [[#mul(20,PER_BYTE)]] to the cost
; CHECK-LABEL: define {{.*}} @over_limit(
; LIMIT: call {{.*}}@f_100(
; LIMIT: call {{.*}}@f_101(
define spir_kernel void @over_limit(ptr noalias %p, i32 %n) #0 {
  br label %loop
loop:
  call void @f_100(ptr %p, i32 %n)
  call void @f_101(ptr %p, i32 %n)
  %more = load volatile i1, ptr @flag
  br i1 %more, label %loop, label %done
done:
  ret void
}

define void @stays() noinline {
  ret void
}

define void @f_calling(ptr %p) memory(read) {
  ; REPEAT 110: %a{i} = getelementptr inbounds i32, ptr %p, i32 {j}|%v{i} = load i32, ptr %a{i}
  call void @stays()
  ret void
}

; On AMDGPU, only half of the registers outlive a call.
; CHECK-LABEL: define {{.*}} @across_a_call(
; FRAMES: call {{.*}}@f_calling(
define spir_kernel void @across_a_call(ptr noalias %p) #0 {
  br label %loop
loop:
  call void @f_calling(ptr %p)
  %more = load volatile i1, ptr @flag
  br i1 %more, label %loop, label %done
done:
  ret void
}

; CHECK-LABEL: define {{.*}} @same_loads(
define spir_kernel void @same_loads(ptr noalias %p, i32 %n) #0 {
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
define spir_kernel void @no_loop(ptr noalias %p, i32 %n) #0 {
  call void @f_100(ptr %p, i32 %n)
  call void @f_101(ptr %p, i32 %n)
  ret void
}

; A store in the loop could change these.
; CHECK-LABEL: define {{.*}} @may_alias(
define spir_kernel void @may_alias(ptr %p, i32 %n) #0 {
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
define spir_kernel void @may_write(ptr noalias %p, i32 %n) #0 {
  br label %loop
loop:
  call void @f_100(ptr %p, i32 %n)
  call void @f_writes(ptr %p, i32 %n)
  %more = load volatile i1, ptr @flag
  br i1 %more, label %loop, label %done
done:
  ret void
}

; No attribute says that a template only reads.
; CHECK-LABEL: define {{.*}} @template(
; LIMIT: call {{.*}}@f_100(
; LIMIT: call {{.*}}@f_template(
define spir_kernel void @template(ptr noalias %p, i32 %n) #0 {
  br label %loop
loop:
  call void @f_100(ptr %p, i32 %n)
  call void @f_template(ptr %p, i32 %n)
  %more = load volatile i1, ptr @flag
  br i1 %more, label %loop, label %done
done:
  ret void
}

; CHECK-LABEL: define {{.*}} @indexed(
define spir_kernel void @indexed(ptr noalias %p, i32 %n) #0 {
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
define spir_kernel void @fixed_offset(ptr noalias %p, i32 %n) #0 {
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
define spir_kernel void @moving(ptr noalias %p, i32 %n) #0 {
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
define spir_kernel void @few_of_its_own(ptr noalias %p, i32 %n) #0 {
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

; Other launch bounds leave room.
; CHECK-LABEL: define {{.*}} @roomy(
define spir_kernel void @roomy(ptr noalias %p, i32 %n) #1 {
  br label %loop
loop:
  call void @f_100(ptr %p, i32 %n)
  call void @f_101(ptr %p, i32 %n)
  %more = load volatile i1, ptr @flag
  br i1 %more, label %loop, label %done
done:
  ret void
}

; A function has the launch bounds of the tightest kernel that reaches it.
; CHECK-LABEL: define {{.*}} @helper(
; LIMIT: call {{.*}}@f_100(
; LIMIT: call {{.*}}@f_101(
define void @helper(ptr noalias %p, i32 %n) noinline #1 {
  br label %loop
loop:
  call void @f_100(ptr %p, i32 %n)
  call void @f_101(ptr %p, i32 %n)
  %more = load volatile i1, ptr @flag
  br i1 %more, label %loop, label %done
done:
  ret void
}

define spir_kernel void @roomy_user(ptr %p) #1 {
  call void @helper(ptr %p, i32 0)
  ret void
}

define spir_kernel void @tight_user(ptr %p) #0 {
  call void @helper(ptr %p, i32 0)
  ret void
}

; Each constant counts once, and 64 registers' worth are free.
define void @f_266() {
  ; REPEAT 133: store volatile double {i}.5, ptr @flag
  ; REPEAT 133: store volatile double {i}.5, ptr @flag
  ret void
}

define void @f_267(ptr %unused) {
  ; REPEAT 133: store volatile double {i}.5, ptr @flag
  store volatile float 0.5, ptr @flag
  ret void
}

; CHECK-LABEL: define {{.*}} @constants_fit(
define spir_kernel void @constants_fit() #0 {
  br label %loop
loop:
  call void @f_266()
  %more = load volatile i1, ptr @flag
  br i1 %more, label %loop, label %done
done:
  ret void
}

; CHECK-LABEL: define {{.*}} @constants_spill(
; CONSTANTS: call {{.*}}@f_267(
define spir_kernel void @constants_spill() #0 {
  br label %loop
loop:
  call void @f_267(ptr null)
  %more = load volatile i1, ptr @flag
  br i1 %more, label %loop, label %done
done:
  ret void
}

define void @f_own_loop() {
  br label %loop
loop:
  ; REPEAT 150: store volatile double {i}.5, ptr @flag
  %more = load volatile i1, ptr @flag
  br i1 %more, label %loop, label %done
done:
  ret void
}

; These are hoisted whether or not the call stays.
; CHECK-LABEL: define {{.*}} @constants_hoisted_anyway(
define spir_kernel void @constants_hoisted_anyway() #0 {
  br label %loop
loop:
  call void @f_own_loop()
  %more = load volatile i1, ptr @flag
  br i1 %more, label %loop, label %done
done:
  ret void
}

; The four bytes that are freed make up for the four that spill. The threshold
; alone would not.
; CHECK-LABEL: define {{.*}} @constants_pay(
define spir_kernel void @constants_pay() #0 {
  %local = alloca i32, addrspace(5)
  %address = addrspacecast ptr addrspace(5) %local to ptr
  br label %loop
loop:
  call void @f_267(ptr %address)
  %more = load volatile i1, ptr @flag
  br i1 %more, label %loop, label %done
done:
  ret void
}

attributes #0 = { "nvvm.maxnreg"="202" "amdgpu-num-vgpr"="202" "amdgpu-flat-work-group-size"="1,64" }
attributes #1 = { "nvvm.maxntid"="256" "amdgpu-flat-work-group-size"="1,64" }
