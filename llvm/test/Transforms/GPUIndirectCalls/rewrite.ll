; The tests that stand in for an indirect call.
; REQUIRES: amdgpu-registered-target, nvptx-registered-target

; RUN: opt -passes=gpu-indirect-calls -S %s -mtriple=amdgcn-amd-amdhsa | FileCheck %s
; RUN: opt -passes=gpu-indirect-calls -S %s -mtriple=nvptx64-nvidia-cuda | FileCheck %s
; RUN: opt -passes=gpu-indirect-calls -disable-output %s -mtriple=nvptx64-nvidia-cuda \
; RUN:   -debugify-each 2>&1 | FileCheck %s --check-prefix=DEBUG --implicit-check-not=WARNING
; DEBUG: GPUIndirectCallsPass{{.*}}: PASS

@table = constant [3 x ptr] [ptr @a, ptr @b, ptr @c]
@twice = constant [3 x ptr] [ptr @a, ptr @a, ptr @b]
@vtable = constant [3 x ptr] [ptr null, ptr @a, ptr @vote], !type !{i64 8, !"Shape"}
@far = internal addrspace(1) constant [1 x ptr addrspace(1)] [ptr addrspace(1) addrspacecast (ptr @b to ptr addrspace(1))], !type !{i64 0, !"Far"}

define i32 @a() { ret i32 1 }
define i32 @b() { ret i32 2 }
define i32 @c() { ret i32 3 }
define i32 @vote() convergent { ret i32 4 }

; Where each target has one slot, the callee need not be loaded.
; CHECK-LABEL: @closed(
; CHECK:      [[A:%.*]] = icmp eq ptr %slot, @table
; CHECK-NEXT: br i1 [[A]], {{.*}}, !prof [[ONE_OF_THREE:![0-9]+]]
; CHECK:      [[RA:%.*]] = call i32 @a(){{$}}
; CHECK:      [[B:%.*]] = icmp eq ptr %slot, getelementptr inbounds (i8, ptr @table, i64 8)
; CHECK-NEXT: br i1 [[B]], {{.*}}, !prof [[ONE_OF_TWO:![0-9]+]]
; CHECK:      [[RB:%.*]] = call i32 @b(){{$}}
; CHECK-NOT:  icmp
; CHECK:      %r = call i32 @c(){{$}}
; CHECK:      [[R:%.*]] = phi i32 [ [[RA]], %{{.*}} ], [ [[RB]], %{{.*}} ], [ %r, %{{.*}} ]
; CHECK-NEXT: ret i32 [[R]]
define i32 @closed(i64 %i) {
  %slot = getelementptr inbounds ptr, ptr @table, i64 %i
  %f = load ptr, ptr %slot
  %r = call i32 %f()
  ret i32 %r
}

; CHECK-LABEL: @target_in_two_slots(
; CHECK: icmp eq ptr %f, @a
define i32 @target_in_two_slots(i64 %i) {
  %slot = getelementptr inbounds ptr, ptr @twice, i64 %i
  %f = load ptr, ptr %slot
  %r = call i32 %f()
  ret i32 %r
}

; CHECK-LABEL: @open(
; CHECK:      [[A:%.*]] = icmp eq ptr %vptr, getelementptr inbounds (i8, ptr @vtable, i64 8)
; CHECK-NEXT: br i1 [[A]], {{.*}}, !prof [[LIKELY:![0-9]+]]
; CHECK:      call i32 @a(){{$}}
; CHECK:      call i32 %f(), !vtable.slot
define i32 @open(ptr %vptr) {
  %f = load ptr, ptr %vptr
  %r = call i32 %f(), !vtable.slot !{i64 0, !"Shape"}
  ret i32 %r
}

; An unknown class may inherit the method, and its threads must vote with ours.
; CHECK-LABEL: @open_and_convergent(
; CHECK: icmp eq ptr %f, @vote
define i32 @open_and_convergent(ptr %slot) convergent {
  %f = load ptr, ptr %slot
  %r = call i32 %f() convergent, !vtable.slot !{i64 8, !"Shape"}
  ret i32 %r
}

; AMDGPU's vtables hold functions as global pointers.
; CHECK-LABEL: @other_address_space(
; CHECK:      [[F:%.*]] = addrspacecast ptr addrspace(1) %f to ptr
; CHECK-NEXT: icmp eq ptr [[F]], @b
; CHECK:      call i32 @b()
; CHECK:      call addrspace(1) i32 %f()
define i32 @other_address_space(ptr %vptr) {
  %f = load ptr addrspace(1), ptr %vptr
  %r = call addrspace(1) i32 %f(), !vtable.slot !{i64 0, !"Far"}
  ret i32 %r
}

; CHECK-DAG: [[ONE_OF_THREE]] = !{!"branch_weights", i32 1, i32 2}
; CHECK-DAG: [[ONE_OF_TWO]] = !{!"branch_weights", i32 1, i32 1}
; CHECK-DAG: [[LIKELY]] = !{!"branch_weights", i32 1048575, i32 1}
