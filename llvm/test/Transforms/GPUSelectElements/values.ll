; Which elements an index may reach. A store has one comparison for each, and on
; NVPTX it may have four.

; REQUIRES: nvptx-registered-target
; RUN: %python %S/../Inline/Inputs/gpu/repeat.py %s \
; RUN:   | opt -S -mtriple=nvptx64 -passes=gpu-select-elements | FileCheck %s --implicit-check-not=icmp

; Any of the 8 elements may be hit, which is too many.
; CHECK-LABEL: @unknown(
; CHECK: store i32 1, ptr %at
define void @unknown(i64 %i, ptr %out) {
  %a = alloca [8 x i32]
  %at = getelementptr i32, ptr %a, i64 %i
  store i32 1, ptr %at
  call void @llvm.memcpy(ptr %out, ptr %a, i64 32, i1 false)
  ret void
}

; Known bits alone would allow all 8 elements in these cases.
; CHECK-LABEL: @select(
; CHECK: icmp eq i64 %{{.*}}, 4{{$}}
; CHECK: icmp eq i64 %{{.*}}, 24{{$}}
define void @select(i1 %c, ptr %out) {
  %a = alloca [8 x i32]
  %i = select i1 %c, i64 1, i64 6
  %at = getelementptr i32, ptr %a, i64 %i
  store i32 1, ptr %at
  call void @llvm.memcpy(ptr %out, ptr %a, i64 32, i1 false)
  ret void
}

; CHECK-LABEL: @phi(
; CHECK: icmp eq i64 %{{.*}}, 4{{$}}
; CHECK: icmp eq i64 %{{.*}}, 24{{$}}
define void @phi(i1 %c, ptr %out) {
  %a = alloca [8 x i32]
  br i1 %c, label %then, label %last
then:
  br label %last
last:
  %i = phi i64 [ 1, %0 ], [ 6, %then ]
  %at = getelementptr i32, ptr %a, i64 %i
  store i32 1, ptr %at
  call void @llvm.memcpy(ptr %out, ptr %a, i64 32, i1 false)
  ret void
}

; CHECK-LABEL: @cast(
; CHECK: icmp eq i64 %{{.*}}, 4{{$}}
; CHECK: icmp eq i64 %{{.*}}, 24{{$}}
define void @cast(i1 %c, ptr %out) {
  %a = alloca [8 x i32]
  %wide = select i1 %c, i128 1, i128 6
  %i = trunc i128 %wide to i64
  %at = getelementptr i32, ptr %a, i64 %i
  store i32 1, ptr %at
  call void @llvm.memcpy(ptr %out, ptr %a, i64 32, i1 false)
  ret void
}

; Each value on the left meets each on the right.
; CHECK-LABEL: @arithmetic(
; CHECK: icmp eq i64 %{{.*}}, 0{{$}}
; CHECK: icmp eq i64 %{{.*}}, 4{{$}}
; CHECK: icmp eq i64 %{{.*}}, 24{{$}}
; CHECK: icmp eq i64 %{{.*}}, 28{{$}}
define void @arithmetic(i1 %c, i1 %d, ptr %out) {
  %a = alloca [8 x i32]
  %left = select i1 %c, i64 1, i64 7
  %right = select i1 %d, i64 0, i64 1
  %i = sub i64 %left, %right
  %at = getelementptr i32, ptr %a, i64 %i
  store i32 1, ptr %at
  call void @llvm.memcpy(ptr %out, ptr %a, i64 32, i1 false)
  ret void
}

; One unknown choice makes the whole index unknown.
; CHECK-LABEL: @one_unknown(
; CHECK: store i32 1, ptr %at
define void @one_unknown(i1 %c, i64 %n, ptr %out) {
  %a = alloca [8 x i32]
  %i = select i1 %c, i64 %n, i64 1
  %at = getelementptr i32, ptr %a, i64 %i
  store i32 1, ptr %at
  call void @llvm.memcpy(ptr %out, ptr %a, i64 32, i1 false)
  ret void
}

; So does a result that is not an integer.
; CHECK-LABEL: @divided_by_zero(
; CHECK: store i32 1, ptr %at
define void @divided_by_zero(i1 %c, ptr %out) {
  %a = alloca [8 x i32]
  %divisor = select i1 %c, i64 0, i64 1
  %i = udiv i64 7, %divisor
  %at = getelementptr i32, ptr %a, i64 %i
  store i32 1, ptr %at
  call void @llvm.memcpy(ptr %out, ptr %a, i64 32, i1 false)
  ret void
}

; Failing that, the index is any value in its range that has its known bits.
; CHECK-LABEL: @known_zero(
; CHECK: icmp eq i64 %{{.*}}, 0{{$}}
; CHECK: icmp eq i64 %{{.*}}, 4{{$}}
; CHECK: icmp eq i64 %{{.*}}, 16{{$}}
; CHECK: icmp eq i64 %{{.*}}, 20{{$}}
define void @known_zero(i64 %n, ptr %out) {
  %a = alloca [8 x i32]
  %i = and i64 %n, 5
  %at = getelementptr i32, ptr %a, i64 %i
  store i32 1, ptr %at
  call void @llvm.memcpy(ptr %out, ptr %a, i64 32, i1 false)
  ret void
}

; CHECK-LABEL: @known_one(
; CHECK: icmp eq i64 %{{.*}}, 8{{$}}
; CHECK: icmp eq i64 %{{.*}}, 12{{$}}
; CHECK: icmp eq i64 %{{.*}}, 24{{$}}
; CHECK: icmp eq i64 %{{.*}}, 28{{$}}
define void @known_one(i64 %n, ptr %out) {
  %a = alloca [8 x i32]
  %set = or i64 %n, 2
  %i = and i64 %set, 7
  %at = getelementptr i32, ptr %a, i64 %i
  store i32 1, ptr %at
  call void @llvm.memcpy(ptr %out, ptr %a, i64 32, i1 false)
  ret void
}

; CHECK-LABEL: @range(
; CHECK: icmp eq i64 %{{.*}}, 12{{$}}
; CHECK: icmp eq i64 %{{.*}}, 16{{$}}
; CHECK: icmp eq i64 %{{.*}}, 20{{$}}
define void @range(ptr %in, ptr %out) {
  %a = alloca [8 x i32]
  %i = load i64, ptr %in, !range !{i64 3, i64 6}
  %at = getelementptr i32, ptr %a, i64 %i
  store i32 1, ptr %at
  call void @llvm.memcpy(ptr %out, ptr %a, i64 32, i1 false)
  ret void
}

; A narrow index is signed.
; CHECK-LABEL: @negative(
; CHECK: icmp eq i64 %{{.*}}, -4{{$}}
; CHECK: icmp eq i64 %{{.*}}, 0{{$}}
define void @negative(i8 %n, ptr %out) {
  %a = alloca [8 x i32]
  %i = ashr i8 %n, 7
  %base = getelementptr i32, ptr %a, i64 4
  %at = getelementptr i32, ptr %base, i8 %i
  store i32 1, ptr %at
  call void @llvm.memcpy(ptr %out, ptr %a, i64 32, i1 false)
  ret void
}

; The search of a cycle ends, and known bits take over.
; CHECK-LABEL: @cycle(
; CHECK: icmp eq i64 %{{.*}}, 0{{$}}
; CHECK: icmp eq i64 %{{.*}}, 16{{$}}
define void @cycle(i1 %c, i64 %n, ptr %out) {
  %a = alloca [8 x i32]
  br label %loop
loop:
  %i = phi i64 [ 0, %0 ], [ %next, %loop ]
  %sum = add i64 %i, %n
  %next = and i64 %sum, 4
  br i1 %c, label %loop, label %last
last:
  %at = getelementptr i32, ptr %a, i64 %i
  store i32 1, ptr %at
  call void @llvm.memcpy(ptr %out, ptr %a, i64 32, i1 false)
  ret void
}

; A range may have 32 values. Of these, only the last two are in bounds.
; CHECK-LABEL: @range_of_32(
; CHECK: icmp eq i64 %{{.*}}, 120{{$}}
; CHECK: icmp eq i64 %{{.*}}, 124{{$}}
define void @range_of_32(i64 %n, ptr %out) {
  %a = alloca [8 x i32]
  %i = urem i64 %n, 32
  %base = getelementptr i32, ptr %a, i64 -30
  %at = getelementptr i32, ptr %base, i64 %i
  store i32 1, ptr %at
  call void @llvm.memcpy(ptr %out, ptr %a, i64 32, i1 false)
  ret void
}

; CHECK-LABEL: @range_of_33(
; CHECK: store i32 1, ptr %at
define void @range_of_33(i64 %n, ptr %out) {
  %a = alloca [8 x i32]
  %i = urem i64 %n, 33
  %base = getelementptr i32, ptr %a, i64 -30
  %at = getelementptr i32, ptr %base, i64 %i
  store i32 1, ptr %at
  call void @llvm.memcpy(ptr %out, ptr %a, i64 32, i1 false)
  ret void
}

; So may a set.
; CHECK-LABEL: @set_of_32(
; CHECK: icmp eq i64 %{{.*}}, 0{{$}}
; CHECK: icmp eq i64 %{{.*}}, 12{{$}}
; CHECK: icmp eq i64 %{{.*}}, 24{{$}}
define void @set_of_32(i64 %n, ptr %out) {
  %a = alloca [8 x i32]
  %low = and i64 %n, 31
  %i = mul i64 %low, 3
  %at = getelementptr i32, ptr %a, i64 %i
  store i32 1, ptr %at
  call void @llvm.memcpy(ptr %out, ptr %a, i64 32, i1 false)
  ret void
}

; CHECK-LABEL: @set_of_33(
; CHECK: store i32 1, ptr %at
define void @set_of_33(i1 %c, i64 %n, ptr %out) {
  %a = alloca [8 x i32]
  %low = and i64 %n, 31
  %product = mul i64 %low, 3
  %i = select i1 %c, i64 %product, i64 1000
  %at = getelementptr i32, ptr %a, i64 %i
  store i32 1, ptr %at
  call void @llvm.memcpy(ptr %out, ptr %a, i64 32, i1 false)
  ret void
}

; A further index is added to at most 32 sums of the earlier ones.
; CHECK-LABEL: @sums_of_32(
; CHECK: icmp eq i64 %{{.*}}, 0{{$}}
; CHECK: icmp eq i64 %{{.*}}, 4{{$}}
define void @sums_of_32(i64 %l, i64 %m, i64 %n, ptr %out) {
  %a = alloca [8 x i32]
  %i = urem i64 %l, 4
  %j = urem i64 %m, 8
  %k = and i64 %n, 1
  %at = getelementptr [11 x [8 x i32]], ptr %a, i64 %i, i64 %j, i64 %k
  store i32 1, ptr %at
  call void @llvm.memcpy(ptr %out, ptr %a, i64 32, i1 false)
  ret void
}

; CHECK-LABEL: @sums_of_33(
; CHECK: store i32 1, ptr %at
define void @sums_of_33(i64 %l, i64 %m, i64 %n, ptr %out) {
  %a = alloca [8 x i32]
  %i = urem i64 %l, 3
  %j = urem i64 %m, 11
  %k = and i64 %n, 1
  %at = getelementptr [11 x [8 x i32]], ptr %a, i64 %i, i64 %j, i64 %k
  store i32 1, ptr %at
  call void @llvm.memcpy(ptr %out, ptr %a, i64 32, i1 false)
  ret void
}

; The search visits 64 instructions. It has only the known bits of a 65th.
; CHECK-LABEL: @steps_64(
; CHECK: icmp eq i64 %{{.*}}, 0{{$}}
; CHECK: icmp eq i64 %{{.*}}, 20{{$}}
define void @steps_64(i1 %c, ptr %out) {
  %a = alloca [8 x i32]
  %i0 = select i1 %c, i64 0, i64 5
  ; REPEAT 63: %i{j} = xor i64 %i{i}, 5
  %at = getelementptr i32, ptr %a, i64 %i63
  store i32 1, ptr %at
  call void @llvm.memcpy(ptr %out, ptr %a, i64 32, i1 false)
  ret void
}

; CHECK-LABEL: @steps_65(
; CHECK: icmp eq i64 %{{.*}}, 0{{$}}
; CHECK: icmp eq i64 %{{.*}}, 4{{$}}
; CHECK: icmp eq i64 %{{.*}}, 16{{$}}
; CHECK: icmp eq i64 %{{.*}}, 20{{$}}
define void @steps_65(i1 %c, ptr %out) {
  %a = alloca [8 x i32]
  %i0 = select i1 %c, i64 0, i64 5
  ; REPEAT 64: %i{j} = xor i64 %i{i}, 5
  %at = getelementptr i32, ptr %a, i64 %i64
  store i32 1, ptr %at
  call void @llvm.memcpy(ptr %out, ptr %a, i64 32, i1 false)
  ret void
}
