; The loops that alone keep locals in memory are unrolled together, if they make
; at most 24 instructions for each byte, or 12 where the registers do not suffice.

; RUN: %python %S/../../Inline/Inputs/gpu/repeat.py %s > %t.ll
; DEFINE: %{opt} = opt -mtriple=nvptx64-nvidia-cuda -passes=loop-unroll-full -S %t.ll
; RUN: %{opt} | FileCheck %s --check-prefixes=CHECK,TWELVE
; RUN: %{opt} -nvptx-unroll-threshold-per-byte=0 \
; RUN:   | FileCheck %s --check-prefixes=CHECK,OFF
; RUN: %{opt} -nvptx-unroll-threshold-per-byte=11 | FileCheck %s --check-prefix=LESS

declare void @use(ptr)
declare i32 @llvm.nvvm.read.ptx.sreg.clock()

; CHECK-LABEL: @smallest(
; TWELVE-NOT: phi
; OFF: phi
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
; TWELVE-NOT: phi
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

; Functions of 20000 instructions and of 20001.
; CHECK-LABEL: @has_room(
; TWELVE-NOT: phi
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
  ; REPEAT 19986: call void @use(ptr null)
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
  ; REPEAT 19987: call void @use(ptr null)
  ret void
}

; Small locals that one loop uses add up...
; CHECK-LABEL: @together(
; TWELVE-NOT: phi
; OFF: phi
define void @together() {
entry:
  %a = alloca [64 x i8]
  %b = alloca [64 x i8]
  br label %loop0
loop0:
  %i0 = phi i32 [ 0, %entry ], [ %j0, %loop0 ]
  ; REPEAT 40: %x0.{i} = call i32 @llvm.nvvm.read.ptx.sreg.clock()
  %a0 = getelementptr i32, ptr %a, i32 %i0
  store i32 %x0.0, ptr %a0
  %b0 = getelementptr i32, ptr %b, i32 %i0
  store i32 %x0.0, ptr %b0
  %j0 = add i32 %i0, 1
  %again0 = icmp ult i32 %j0, 16
  br i1 %again0, label %loop0, label %done
done:
  ret void
}

; ...but these could share a slot.
; CHECK-LABEL: @apart(
; CHECK-COUNT-2: phi
define void @apart() {
entry:
  %a = alloca [64 x i8]
  %b = alloca [64 x i8]
  br label %loop0
loop0:
  %i0 = phi i32 [ 0, %entry ], [ %j0, %loop0 ]
  ; REPEAT 40: %x0.{i} = call i32 @llvm.nvvm.read.ptx.sreg.clock()
  %a0 = getelementptr i32, ptr %a, i32 %i0
  store i32 %x0.0, ptr %a0
  %j0 = add i32 %i0, 1
  %again0 = icmp ult i32 %j0, 16
  br i1 %again0, label %loop0, label %loop1
loop1:
  %i1 = phi i32 [ 0, %loop0 ], [ %j1, %loop1 ]
  ; REPEAT 40: %x1.{i} = call i32 @llvm.nvvm.read.ptx.sreg.clock()
  %b1 = getelementptr i32, ptr %b, i32 %i1
  store i32 %x1.0, ptr %b1
  %j1 = add i32 %i1, 1
  %again1 = icmp ult i32 %j1, 16
  br i1 %again1, label %loop1, label %done
done:
  ret void
}

; Two loops of 16 x 96 instructions make 24 for each of 128 bytes.
; LESS-LABEL: @both(
; LESS-COUNT-2: phi
; LESS-LABEL: @neither(
; CHECK-LABEL: @both(
; TWELVE-NOT: phi
; OFF: phi
define void @both() {
entry:
  %a = alloca [128 x i8]
  br label %loop0
loop0:
  %i0 = phi i32 [ 0, %entry ], [ %j0, %loop0 ]
  ; REPEAT 93: %x0.{i} = call i32 @llvm.nvvm.read.ptx.sreg.clock()
  %a0 = getelementptr i32, ptr %a, i32 %i0
  store i32 %x0.0, ptr %a0
  %j0 = add i32 %i0, 1
  %again0 = icmp ult i32 %j0, 16
  br i1 %again0, label %loop0, label %loop1
loop1:
  %i1 = phi i32 [ 0, %loop0 ], [ %j1, %loop1 ]
  ; REPEAT 93: %x1.{i} = call i32 @llvm.nvvm.read.ptx.sreg.clock()
  %a1 = getelementptr i32, ptr %a, i32 %i1
  store i32 %x1.0, ptr %a1
  %j1 = add i32 %i1, 1
  %again1 = icmp ult i32 %j1, 16
  br i1 %again1, label %loop1, label %done
done:
  ret void
}

; With one more, neither is unrolled.
; CHECK-LABEL: @neither(
; CHECK-COUNT-2: phi
define void @neither() {
entry:
  %a = alloca [128 x i8]
  br label %loop0
loop0:
  %i0 = phi i32 [ 0, %entry ], [ %j0, %loop0 ]
  ; REPEAT 93: %x0.{i} = call i32 @llvm.nvvm.read.ptx.sreg.clock()
  %a0 = getelementptr i32, ptr %a, i32 %i0
  store i32 %x0.0, ptr %a0
  %j0 = add i32 %i0, 1
  %again0 = icmp ult i32 %j0, 16
  br i1 %again0, label %loop0, label %loop1
loop1:
  %i1 = phi i32 [ 0, %loop0 ], [ %j1, %loop1 ]
  ; REPEAT 94: %x1.{i} = call i32 @llvm.nvvm.read.ptx.sreg.clock()
  %a1 = getelementptr i32, ptr %a, i32 %i1
  store i32 %x1.0, ptr %a1
  %j1 = add i32 %i1, 1
  %again1 = icmp ult i32 %j1, 16
  br i1 %again1, label %loop1, label %done
done:
  ret void
}

; 32 registers are too few for it, which halves what it is worth.
; CHECK-LABEL: @spilled(
; CHECK-COUNT-2: phi
define void @spilled() "nvvm.maxnreg"="32" {
entry:
  %a = alloca [128 x i8]
  br label %loop0
loop0:
  %i0 = phi i32 [ 0, %entry ], [ %j0, %loop0 ]
  ; REPEAT 93: %x0.{i} = call i32 @llvm.nvvm.read.ptx.sreg.clock()
  %a0 = getelementptr i32, ptr %a, i32 %i0
  store i32 %x0.0, ptr %a0
  %j0 = add i32 %i0, 1
  %again0 = icmp ult i32 %j0, 16
  br i1 %again0, label %loop0, label %loop1
loop1:
  %i1 = phi i32 [ 0, %loop0 ], [ %j1, %loop1 ]
  ; REPEAT 93: %x1.{i} = call i32 @llvm.nvvm.read.ptx.sreg.clock()
  %a1 = getelementptr i32, ptr %a, i32 %i1
  store i32 %x1.0, ptr %a1
  %j1 = add i32 %i1, 1
  %again1 = icmp ult i32 %j1, 16
  br i1 %again1, label %loop1, label %done
done:
  ret void
}

; That is enough here.
; CHECK-LABEL: @spilled_cheaply(
; TWELVE-NOT: phi
; OFF: phi
define void @spilled_cheaply() "nvvm.maxnreg"="32" {
entry:
  %a = alloca [128 x i8]
  br label %loop0
loop0:
  %i0 = phi i32 [ 0, %entry ], [ %j0, %loop0 ]
  ; REPEAT 45: %x0.{i} = call i32 @llvm.nvvm.read.ptx.sreg.clock()
  %a0 = getelementptr i32, ptr %a, i32 %i0
  store i32 %x0.0, ptr %a0
  %j0 = add i32 %i0, 1
  %again0 = icmp ult i32 %j0, 16
  br i1 %again0, label %loop0, label %loop1
loop1:
  %i1 = phi i32 [ 0, %loop0 ], [ %j1, %loop1 ]
  ; REPEAT 45: %x1.{i} = call i32 @llvm.nvvm.read.ptx.sreg.clock()
  %a1 = getelementptr i32, ptr %a, i32 %i1
  store i32 %x1.0, ptr %a1
  %j1 = add i32 %i1, 1
  %again1 = icmp ult i32 %j1, 16
  br i1 %again1, label %loop1, label %done
done:
  ret void
}
