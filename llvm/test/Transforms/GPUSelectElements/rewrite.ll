; What an access with a run-time index becomes.

; REQUIRES: nvptx-registered-target
; RUN: opt -S -mtriple=nvptx64 -passes=gpu-select-elements %s | FileCheck %s --implicit-check-not=alloca

; An access that missed both elements would be undefined, so the first needs no
; comparison. The offset is frozen, for all comparisons to see one value.
; CHECK-LABEL: @loads(
; CHECK-NEXT: [[WIDE:%.*]] = sext i32 %i to i64
; CHECK-NEXT: [[BYTES:%.*]] = mul i64 [[WIDE]], 4
; CHECK-NEXT: [[AT:%.*]] = freeze i64 [[BYTES]]
; CHECK-NEXT: [[HIT:%.*]] = icmp eq i64 [[AT]], 4
; CHECK-NEXT: [[X:%.*]] = select i1 [[HIT]], i32 20, i32 10
; CHECK-NEXT: ret i32 [[X]]
define i32 @loads(i32 %i) {
  %a = alloca [2 x i32]
  call void @llvm.lifetime.start(ptr %a)
  %second = getelementptr i32, ptr %a, i64 1
  store i32 10, ptr %a
  store i32 20, ptr %second
  %at = getelementptr i32, ptr %a, i32 %i
  %x = load i32, ptr %at
  call void @llvm.lifetime.end(ptr %a)
  ret i32 %x
}

; The element that a store misses keeps its value, here from the memset.
; CHECK-LABEL: @stores(
; CHECK: [[HIT0:%.*]] = icmp eq i64 [[AT:%.*]], 0
; CHECK-NEXT: [[X0:%.*]] = select i1 [[HIT0]], i64 %x, i64 -1
; CHECK-NEXT: [[HIT1:%.*]] = icmp eq i64 [[AT]], 8
; CHECK-NEXT: [[X1:%.*]] = select i1 [[HIT1]], i64 %x, i64 -1
; CHECK-NEXT: store i64 [[X0]], ptr %out
; CHECK: store i64 [[X1]], ptr
define void @stores(i64 %i, i64 %x, ptr %out) {
  %a = alloca [2 x i64]
  call void @llvm.memset(ptr %a, i8 -1, i64 16, i1 false)
  %at = getelementptr i64, ptr %a, i64 %i
  store i64 %x, ptr %at
  call void @llvm.memcpy(ptr %out, ptr %a, i64 16, i1 false)
  ret void
}

; A copy into the local becomes a load of each element.
; CHECK-LABEL: @copied_in(
; CHECK: [[X0:%.*]] = load double, ptr %in
; CHECK: [[X1:%.*]] = load double, ptr %
; CHECK: select i1 %{{.*}}, double [[X1]], double [[X0]]
define double @copied_in(i64 %i, ptr %in) {
  %a = alloca [2 x double]
  call void @llvm.memcpy(ptr %a, ptr %in, i64 16, i1 false)
  %at = getelementptr double, ptr %a, i64 %i
  %x = load double, ptr %at
  ret double %x
}

; Elements need only agree in their size.
; CHECK-LABEL: @float_as_integer(
; CHECK: select i1 %{{.*}}, float %x, float 0.0
; CHECK: bitcast float %{{.*}} to i32
define i32 @float_as_integer(i64 %i, float %x) {
  %a = alloca [2 x float]
  call void @llvm.memset(ptr %a, i8 0, i64 8, i1 false)
  %at = getelementptr float, ptr %a, i64 %i
  store float %x, ptr %at
  %bits = load i32, ptr %a
  ret i32 %bits
}

; A vector is selected by the lane. At offset 16, it would run past the end.
; CHECK-LABEL: @vectors(
; CHECK: [[HIT:%.*]] = icmp eq i64 %{{.*}}, 8
; CHECK-COUNT-2: select i1 [[HIT]], i32
; CHECK-NOT: select
; CHECK: ret <2 x i32>
define <2 x i32> @vectors(i64 %n, <2 x i32> %x, <2 x i32> %y) {
  %a = alloca [5 x i32], align 8
  %second = getelementptr <2 x i32>, ptr %a, i64 1
  store <2 x i32> %x, ptr %a
  store <2 x i32> %y, ptr %second
  %i = urem i64 %n, 3
  %at = getelementptr <2 x i32>, ptr %a, i64 %i
  %v = load <2 x i32>, ptr %at
  ret <2 x i32> %v
}

; The indices of nested addresses are scaled and added.
; CHECK-LABEL: @row_and_column(
; CHECK: [[ROW:%.*]] = mul i64 %i, 8
; CHECK-NEXT: [[COLUMN:%.*]] = mul i64 %j, 4
; CHECK-NEXT: add i64 [[ROW]], [[COLUMN]]
; CHECK-COUNT-3: select
; CHECK-NEXT: ret
define i32 @row_and_column(i64 %i, i64 %j, ptr %in) {
  %a = alloca [2 x [2 x i32]]
  call void @llvm.memcpy(ptr %a, ptr %in, i64 16, i1 false)
  %row = getelementptr [2 x i32], ptr %a, i64 %i
  %at = getelementptr i32, ptr %row, i64 %j
  %x = load i32, ptr %at
  ret i32 %x
}

; One load is the index of another, which must use the first one's replacement.
; CHECK-LABEL: @load_as_index(
; CHECK: [[J:%.*]] = select i1 %{{.*}}, i64 %y, i64 %x
; CHECK-NEXT: mul i64 [[J]], 8
define i64 @load_as_index(i64 %i, i64 %x, i64 %y) {
  %a = alloca [2 x i64]
  %second = getelementptr i64, ptr %a, i64 1
  store i64 %x, ptr %a
  store i64 %y, ptr %second
  %inner = getelementptr i64, ptr %a, i64 %i
  %j = load i64, ptr %inner
  %outer = getelementptr i64, ptr %a, i64 %j
  %z = load i64, ptr %outer
  ret i64 %z
}

; The comparisons leave out the fixed offset, so two fields share one.
; CHECK-LABEL: @two_fields(
; CHECK: [[HIT:%.*]] = icmp eq i64 %{{.*}}, 8
; CHECK-NOT: icmp
; CHECK-COUNT-2: select i1 [[HIT]],
define i32 @two_fields(i1 %c, ptr %in) {
  %a = alloca [2 x { i32, i32 }]
  call void @llvm.memcpy(ptr %a, ptr %in, i64 16, i1 false)
  %i = zext i1 %c to i64
  %first = getelementptr { i32, i32 }, ptr %a, i64 %i, i32 0
  %second = getelementptr { i32, i32 }, ptr %a, i64 %i, i32 1
  %x = load i32, ptr %first
  %y = load i32, ptr %second
  %sum = add i32 %x, %y
  ret i32 %sum
}

; The fixed offsets wrap around to 8, so only an index of -2 hits element 0.
; CHECK-LABEL: @wraps(
; CHECK: [[HIT:%.*]] = icmp eq i64 %{{.*}}, -8
; CHECK-NEXT: [[X:%.*]] = select i1 [[HIT]], i32 %x, i32 0
; CHECK: ret i32 [[X]]
define i32 @wraps(i8 %i, i32 %x) {
  %a = alloca [2 x i32]
  store i32 0, ptr %a
  %far = getelementptr i8, ptr %a, i64 u0x8000000000000008
  %end = getelementptr i8, ptr %far, i64 u0x8000000000000000
  %at = getelementptr i32, ptr %end, i8 %i
  store i32 %x, ptr %at
  %y = load i32, ptr %a
  ret i32 %y
}

; Neither index is in bounds, so a valid program never gets here.
; CHECK-LABEL: @out_of_bounds(
; CHECK: ret i32 poison
define i32 @out_of_bounds(i1 %c) {
  %a = alloca [2 x i32]
  call void @llvm.memset(ptr %a, i8 0, i64 8, i1 false)
  %i = select i1 %c, i64 -1, i64 2
  %at = getelementptr i32, ptr %a, i64 %i
  %x = load i32, ptr %at
  ret i32 %x
}

; In unreachable code, a load may be its own index.
; CHECK-LABEL: @own_index(
define void @own_index() {
  %a = alloca [2 x i32]
  ret void
dead:
  %at = getelementptr i32, ptr %a, i32 %i
  %i = load i32, ptr %at
  br label %dead
}
