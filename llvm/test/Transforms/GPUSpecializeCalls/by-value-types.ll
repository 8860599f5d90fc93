; Only types that every calling convention carries bit for bit travel as they
; are. Any other goes as plain integers, or stays in memory.

; REQUIRES: amdgpu-registered-target, nvptx-registered-target
; DEFINE: %{opt} = opt -S -passes=gpu-specialize-calls
; RUN: %{opt} -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a %s | FileCheck %s
; RUN: %{opt} -mtriple=nvptx64-nvidia-cuda -mcpu=sm_80 %s | FileCheck %s

; gfx7 would convert a half, and sm_50 has no 128-bit parameter.
; RUN: %{opt} -mtriple=amdgcn-amd-amdhsa -mcpu=gfx700 %s | llc -mcpu=gfx700 \
; RUN:   | FileCheck %s --check-prefix=CODE --implicit-check-not=v_cvt_f16_f32
; RUN: %{opt} -mtriple=nvptx64-nvidia-cuda %s | llc -mcpu=sm_50 \
; RUN:   | FileCheck %s --check-prefix=CODE --implicit-check-not=.b128
; CODE: calls_

; Whole integers, floats, doubles and pointers are carried.
; CHECK: define internal { i8 } @byte(i8 %0, i1 %c)
define internal void @byte(ptr addrspace(5) %p, i1 %c) noinline {
  br i1 %c, label %then, label %done
then:
  store i8 zeroinitializer, ptr addrspace(5) %p
  br label %done
done:
  ret void
}
define void @calls_byte(ptr %io, i1 %c) {
  %a = alloca [16 x i8], align 16, addrspace(5)
  call void @llvm.memcpy(ptr addrspace(5) %a, ptr %io, i32 16, i1 false)
  call void @byte(ptr addrspace(5) %a, i1 %c)
  call void @llvm.memcpy(ptr %io, ptr addrspace(5) %a, i32 16, i1 false)
  ret void
}

; CHECK: define internal { float } @single(float %0, i1 %c)
define internal void @single(ptr addrspace(5) %p, i1 %c) noinline {
  br i1 %c, label %then, label %done
then:
  store float zeroinitializer, ptr addrspace(5) %p
  br label %done
done:
  ret void
}
define void @calls_single(ptr %io, i1 %c) {
  %a = alloca [16 x i8], align 16, addrspace(5)
  call void @llvm.memcpy(ptr addrspace(5) %a, ptr %io, i32 16, i1 false)
  call void @single(ptr addrspace(5) %a, i1 %c)
  call void @llvm.memcpy(ptr %io, ptr addrspace(5) %a, i32 16, i1 false)
  ret void
}

; CHECK: define internal { double } @real(double %0, i1 %c)
define internal void @real(ptr addrspace(5) %p, i1 %c) noinline {
  br i1 %c, label %then, label %done
then:
  store double zeroinitializer, ptr addrspace(5) %p
  br label %done
done:
  ret void
}
define void @calls_real(ptr %io, i1 %c) {
  %a = alloca [16 x i8], align 16, addrspace(5)
  call void @llvm.memcpy(ptr addrspace(5) %a, ptr %io, i32 16, i1 false)
  call void @real(ptr addrspace(5) %a, i1 %c)
  call void @llvm.memcpy(ptr %io, ptr addrspace(5) %a, i32 16, i1 false)
  ret void
}

; CHECK: define internal { ptr addrspace(1) } @pointer(ptr addrspace(1) %0, i1 %c)
define internal void @pointer(ptr addrspace(5) %p, i1 %c) noinline {
  br i1 %c, label %then, label %done
then:
  store ptr addrspace(1) zeroinitializer, ptr addrspace(5) %p
  br label %done
done:
  ret void
}
define void @calls_pointer(ptr %io, i1 %c) {
  %a = alloca [16 x i8], align 16, addrspace(5)
  call void @llvm.memcpy(ptr addrspace(5) %a, ptr %io, i32 16, i1 false)
  call void @pointer(ptr addrspace(5) %a, i1 %c)
  call void @llvm.memcpy(ptr %io, ptr addrspace(5) %a, i32 16, i1 false)
  ret void
}

; A vector goes by the element.
; CHECK: define internal { float, float } @floats(float %0, float %1, i1 %c)
define internal void @floats(ptr addrspace(5) %p, i1 %c) noinline {
  br i1 %c, label %then, label %done
then:
  store <2 x float> zeroinitializer, ptr addrspace(5) %p
  br label %done
done:
  ret void
}
define void @calls_floats(ptr %io, i1 %c) {
  %a = alloca [16 x i8], align 16, addrspace(5)
  call void @llvm.memcpy(ptr addrspace(5) %a, ptr %io, i32 16, i1 false)
  call void @floats(ptr addrspace(5) %a, i1 %c)
  call void @llvm.memcpy(ptr %io, ptr addrspace(5) %a, i32 16, i1 false)
  ret void
}

; A half goes as its bits, so that no conversion can change them.
; CHECK: define internal { i16 } @half(i16 %0, i1 %c)
define internal void @half(ptr addrspace(5) %p, i1 %c) noinline {
  br i1 %c, label %then, label %done
then:
  store half zeroinitializer, ptr addrspace(5) %p
  br label %done
done:
  ret void
}
define void @calls_half(ptr %io, i1 %c) {
  %a = alloca [16 x i8], align 16, addrspace(5)
  call void @llvm.memcpy(ptr addrspace(5) %a, ptr %io, i32 16, i1 false)
  call void @half(ptr addrspace(5) %a, i1 %c)
  call void @llvm.memcpy(ptr %io, ptr addrspace(5) %a, i32 16, i1 false)
  ret void
}

; So does a bfloat.
; CHECK: define internal { i16 } @brain(i16 %0, i1 %c)
define internal void @brain(ptr addrspace(5) %p, i1 %c) noinline {
  br i1 %c, label %then, label %done
then:
  store bfloat zeroinitializer, ptr addrspace(5) %p
  br label %done
done:
  ret void
}
define void @calls_brain(ptr %io, i1 %c) {
  %a = alloca [16 x i8], align 16, addrspace(5)
  call void @llvm.memcpy(ptr addrspace(5) %a, ptr %io, i32 16, i1 false)
  call void @brain(ptr addrspace(5) %a, i1 %c)
  call void @llvm.memcpy(ptr %io, ptr addrspace(5) %a, i32 16, i1 false)
  ret void
}

; And each half of a vector, where the GPU has halves.
; CHECK: define internal { i16, i16 } @halves(i16 %0, i16 %1, i1 %c)
define internal void @halves(ptr addrspace(5) %p, i1 %c) noinline {
  br i1 %c, label %then, label %done
then:
  store <2 x half> zeroinitializer, ptr addrspace(5) %p
  br label %done
done:
  ret void
}
define void @calls_halves(ptr %io, i1 %c) {
  %a = alloca [16 x i8], align 16, addrspace(5)
  call void @llvm.memcpy(ptr addrspace(5) %a, ptr %io, i32 16, i1 false)
  call void @halves(ptr addrspace(5) %a, i1 %c)
  call void @llvm.memcpy(ptr %io, ptr addrspace(5) %a, i32 16, i1 false)
  ret void
}

; An odd integer is cut into whole ones.
; CHECK: define internal { i16, i8 } @odd(i16 %0, i8 %1, i1 %c)
define internal void @odd(ptr addrspace(5) %p, i1 %c) noinline {
  br i1 %c, label %then, label %done
then:
  store i24 zeroinitializer, ptr addrspace(5) %p
  br label %done
done:
  ret void
}
define void @calls_odd(ptr %io, i1 %c) {
  %a = alloca [16 x i8], align 16, addrspace(5)
  call void @llvm.memcpy(ptr addrspace(5) %a, ptr %io, i32 16, i1 false)
  call void @odd(ptr addrspace(5) %a, i1 %c)
  call void @llvm.memcpy(ptr %io, ptr addrspace(5) %a, i32 16, i1 false)
  ret void
}

; So is a wide one.
; CHECK: define internal { i32, i32, i16 } @bit_field(i32 %0, i32 %1, i16 %2, i1 %c)
define internal void @bit_field(ptr addrspace(5) %p, i1 %c) noinline {
  br i1 %c, label %then, label %done
then:
  store i80 zeroinitializer, ptr addrspace(5) %p
  br label %done
done:
  ret void
}
define void @calls_bit_field(ptr %io, i1 %c) {
  %a = alloca [16 x i8], align 16, addrspace(5)
  call void @llvm.memcpy(ptr addrspace(5) %a, ptr %io, i32 16, i1 false)
  call void @bit_field(ptr addrspace(5) %a, i1 %c)
  call void @llvm.memcpy(ptr %io, ptr addrspace(5) %a, i32 16, i1 false)
  ret void
}

; CHECK: define internal { i32, i32, i32, i32 } @wide(i32 %0, i32 %1, i32 %2, i32 %3, i1 %c)
define internal void @wide(ptr addrspace(5) %p, i1 %c) noinline {
  br i1 %c, label %then, label %done
then:
  store i128 zeroinitializer, ptr addrspace(5) %p
  br label %done
done:
  ret void
}
define void @calls_wide(ptr %io, i1 %c) {
  %a = alloca [16 x i8], align 16, addrspace(5)
  call void @llvm.memcpy(ptr addrspace(5) %a, ptr %io, i32 16, i1 false)
  call void @wide(ptr addrspace(5) %a, i1 %c)
  call void @llvm.memcpy(ptr %io, ptr addrspace(5) %a, i32 16, i1 false)
  ret void
}

; Bools share their bytes, and a piece cannot.
; CHECK: define internal void @bools(ptr addrspace(5) %p, i1 %c)
define internal void @bools(ptr addrspace(5) %p, i1 %c) noinline {
  br i1 %c, label %then, label %done
then:
  store <8 x i1> zeroinitializer, ptr addrspace(5) %p
  br label %done
done:
  ret void
}
define void @calls_bools(ptr %io, i1 %c) {
  %a = alloca [16 x i8], align 16, addrspace(5)
  call void @llvm.memcpy(ptr addrspace(5) %a, ptr %io, i32 16, i1 false)
  call void @bools(ptr addrspace(5) %a, i1 %c)
  call void @llvm.memcpy(ptr %io, ptr addrspace(5) %a, i32 16, i1 false)
  ret void
}

; An integer that leaves part of a byte unspecified has no pieces.
; CHECK: define internal void @bits(ptr addrspace(5) %p, i1 %c)
define internal void @bits(ptr addrspace(5) %p, i1 %c) noinline {
  br i1 %c, label %then, label %done
then:
  store i12 zeroinitializer, ptr addrspace(5) %p
  br label %done
done:
  ret void
}
define void @calls_bits(ptr %io, i1 %c) {
  %a = alloca [16 x i8], align 16, addrspace(5)
  call void @llvm.memcpy(ptr addrspace(5) %a, ptr %io, i32 16, i1 false)
  call void @bits(ptr addrspace(5) %a, i1 %c)
  call void @llvm.memcpy(ptr %io, ptr addrspace(5) %a, i32 16, i1 false)
  ret void
}
