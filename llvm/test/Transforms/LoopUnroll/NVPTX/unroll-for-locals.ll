; A loop that alone keeps a local of 128 to 512 bytes in memory has a threshold
; of 12 for each byte.

; RUN: %python %S/../../Inline/Inputs/gpu/repeat.py %s > %t.ll
; DEFINE: %{opt} = opt -mtriple=nvptx64-nvidia-cuda -passes=loop-unroll-full -S %t.ll
; RUN: %{opt} | FileCheck %s --check-prefixes=CHECK,TWELVE
; RUN: %{opt} -nvptx-unroll-threshold-per-byte=2 \
; RUN:   | FileCheck %s --check-prefixes=CHECK,TWO

declare void @use(ptr)
declare i32 @llvm.nvvm.read.ptx.sreg.clock()

; CHECK-LABEL: @smallest(
; TWELVE-NOT: phi
; TWO: phi
define void @smallest() {
entry:
  %a = alloca [128 x i8]
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %j, %loop ]
  %x = call i32 @llvm.nvvm.read.ptx.sreg.clock()
  %y = call i32 @llvm.nvvm.read.ptx.sreg.clock()
  %z = call i32 @llvm.nvvm.read.ptx.sreg.clock()
  %xy = mul i32 %x, %y
  %xyz = mul i32 %xy, %z
  %element = getelementptr i32, ptr %a, i32 %i
  store i32 %xyz, ptr %element
  %j = add i32 %i, 1
  %again = icmp ult i32 %j, 32
  br i1 %again, label %loop, label %done
done:
  ret void
}

; CHECK-LABEL: @too_small(
; CHECK: phi
define void @too_small() {
entry:
  %a = alloca [127 x i8]
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %j, %loop ]
  %x = call i32 @llvm.nvvm.read.ptx.sreg.clock()
  %y = call i32 @llvm.nvvm.read.ptx.sreg.clock()
  %z = call i32 @llvm.nvvm.read.ptx.sreg.clock()
  %xy = mul i32 %x, %y
  %xyz = mul i32 %xy, %z
  %element = getelementptr i32, ptr %a, i32 %i
  store i32 %xyz, ptr %element
  %j = add i32 %i, 1
  %again = icmp ult i32 %j, 31
  br i1 %again, label %loop, label %done
done:
  ret void
}

; CHECK-LABEL: @largest(
; CHECK-NOT: phi
define void @largest() {
entry:
  %a = alloca [512 x i8]
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %j, %loop ]
  %x = call i32 @llvm.nvvm.read.ptx.sreg.clock()
  %y = call i32 @llvm.nvvm.read.ptx.sreg.clock()
  %z = call i32 @llvm.nvvm.read.ptx.sreg.clock()
  %xy = mul i32 %x, %y
  %xyz = mul i32 %xy, %z
  %element = getelementptr i32, ptr %a, i32 %i
  store i32 %xyz, ptr %element
  %j = add i32 %i, 1
  %again = icmp ult i32 %j, 32
  br i1 %again, label %loop, label %done
done:
  ret void
}

; CHECK-LABEL: @too_large(
; CHECK: phi
define void @too_large() {
entry:
  %a = alloca [513 x i8]
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %j, %loop ]
  %x = call i32 @llvm.nvvm.read.ptx.sreg.clock()
  %y = call i32 @llvm.nvvm.read.ptx.sreg.clock()
  %z = call i32 @llvm.nvvm.read.ptx.sreg.clock()
  %xy = mul i32 %x, %y
  %xyz = mul i32 %xy, %z
  %element = getelementptr i32, ptr %a, i32 %i
  store i32 %xyz, ptr %element
  %j = add i32 %i, 1
  %again = icmp ult i32 %j, 32
  br i1 %again, label %loop, label %done
done:
  ret void
}

; Unrolling would not free these.
; CHECK-LABEL: @passed(
; CHECK: phi
define void @passed() {
entry:
  %a = alloca [512 x i8]
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %j, %loop ]
  %x = call i32 @llvm.nvvm.read.ptx.sreg.clock()
  %y = call i32 @llvm.nvvm.read.ptx.sreg.clock()
  %z = call i32 @llvm.nvvm.read.ptx.sreg.clock()
  %xy = mul i32 %x, %y
  %xyz = mul i32 %xy, %z
  %element = getelementptr i32, ptr %a, i32 %i
  store i32 %xyz, ptr %element
  %j = add i32 %i, 1
  %again = icmp ult i32 %j, 32
  br i1 %again, label %loop, label %done
done:
  call void @use(ptr %a)
  ret void
}

; CHECK-LABEL: @indexed(
; CHECK: phi
define void @indexed() {
entry:
  %a = alloca [512 x i8]
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %j, %loop ]
  %x = call i32 @llvm.nvvm.read.ptx.sreg.clock()
  %y = call i32 @llvm.nvvm.read.ptx.sreg.clock()
  %z = call i32 @llvm.nvvm.read.ptx.sreg.clock()
  %xy = mul i32 %x, %y
  %xyz = mul i32 %xy, %z
  %element = getelementptr i32, ptr %a, i32 %i
  store i32 %xyz, ptr %element
  %j = add i32 %i, 1
  %again = icmp ult i32 %j, 32
  br i1 %again, label %loop, label %done
done:
  %n = call i32 @llvm.nvvm.read.ptx.sreg.clock()
  %any = getelementptr i32, ptr %a, i32 %n
  store i32 0, ptr %any
  ret void
}

; CHECK-LABEL: @for_size(
; CHECK: phi
define void @for_size() optsize {
entry:
  %a = alloca [512 x i8]
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %j, %loop ]
  %x = call i32 @llvm.nvvm.read.ptx.sreg.clock()
  %y = call i32 @llvm.nvvm.read.ptx.sreg.clock()
  %z = call i32 @llvm.nvvm.read.ptx.sreg.clock()
  %xy = mul i32 %x, %y
  %xyz = mul i32 %xy, %z
  %element = getelementptr i32, ptr %a, i32 %i
  store i32 %xyz, ptr %element
  %j = add i32 %i, 1
  %again = icmp ult i32 %j, 32
  br i1 %again, label %loop, label %done
done:
  ret void
}

; Functions of 10000 instructions and of 10001.
; CHECK-LABEL: @has_room(
; CHECK-NOT: phi
define void @has_room() {
entry:
  %a = alloca [512 x i8]
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %j, %loop ]
  %x = call i32 @llvm.nvvm.read.ptx.sreg.clock()
  %y = call i32 @llvm.nvvm.read.ptx.sreg.clock()
  %z = call i32 @llvm.nvvm.read.ptx.sreg.clock()
  %xy = mul i32 %x, %y
  %xyz = mul i32 %xy, %z
  %element = getelementptr i32, ptr %a, i32 %i
  store i32 %xyz, ptr %element
  %j = add i32 %i, 1
  %again = icmp ult i32 %j, 32
  br i1 %again, label %loop, label %done
done:
  ; REPEAT 9986: call void @use(ptr null)
  ret void
}

; CHECK-LABEL: @is_full(
; CHECK: phi
define void @is_full() {
entry:
  %a = alloca [512 x i8]
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %j, %loop ]
  %x = call i32 @llvm.nvvm.read.ptx.sreg.clock()
  %y = call i32 @llvm.nvvm.read.ptx.sreg.clock()
  %z = call i32 @llvm.nvvm.read.ptx.sreg.clock()
  %xy = mul i32 %x, %y
  %xyz = mul i32 %xy, %z
  %element = getelementptr i32, ptr %a, i32 %i
  store i32 %xyz, ptr %element
  %j = add i32 %i, 1
  %again = icmp ult i32 %j, 32
  br i1 %again, label %loop, label %done
done:
  ; REPEAT 9987: call void @use(ptr null)
  ret void
}
