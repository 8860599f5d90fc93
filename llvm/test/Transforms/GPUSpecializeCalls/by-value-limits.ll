; A call moves no more bytes of locals than the knob allows, and no more in all
; than the calling convention passes in registers.

; REQUIRES: amdgpu-registered-target, nvptx-registered-target
; DEFINE: %{amdgpu} = opt -S -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -passes=gpu-specialize-calls
; DEFINE: %{nvptx} = opt -S -mtriple=nvptx64-nvidia-cuda -passes=gpu-specialize-calls

; AMDGPU moves 48 bytes by default, and has 124 in all. Code for a linker is
; left for the link, which always has LTO.
; RUN: echo '!llvm.module.flags = !{!0} !0 = !{i32 7, !"gpu-relocatable", i32 1}' > %t.flag
; RUN: %{amdgpu} %s | FileCheck %s --check-prefixes=AT48,NOT52,WITH52,WITH124,WITHOUT128
; RUN: cat %s %t.flag | %{amdgpu} | FileCheck %s --check-prefix=NONE
; RUN: %{amdgpu} %s -amdgpu-inline-max-by-value=47 | FileCheck %s --check-prefix=NOT48
; RUN: %{amdgpu} %s -amdgpu-inline-max-by-value=51 | FileCheck %s --check-prefixes=AT48,NOT52
; RUN: %{amdgpu} %s -amdgpu-inline-max-by-value=52 | FileCheck %s --check-prefix=AT52
; RUN: %{amdgpu} %s -amdgpu-inline-max-by-value=0 | FileCheck %s --check-prefix=NONE

; NVPTX moves 256 bytes of a whole program, which follows no convention.
; RUN: %{nvptx} %s | FileCheck %s --check-prefixes=AT48,AT52,AT256,WITH52,WITH124,WITH128
; RUN: %{nvptx} %s -nvptx-inline-max-by-value=51 | FileCheck %s --check-prefixes=AT48,NOT52
; RUN: %{nvptx} %s -nvptx-inline-max-by-value=0 | FileCheck %s --check-prefix=NONE

; In code for a linker it has 48 bytes in all, whatever the knob says.
; RUN: cat %s %t.flag | %{nvptx} | FileCheck %s --check-prefixes=AT48,NOT52,WITH48,WITHOUT52
; RUN: cat %s %t.flag | %{nvptx} -nvptx-inline-max-by-value=999 \
; RUN:   | FileCheck %s --check-prefixes=AT48,NOT52,WITH48,WITHOUT52

; LTO is taken for that even without the flag.
; DEFINE: %{remarks} = opt -mtriple=nvptx64-nvidia-cuda -disable-output -pass-remarks=gpu-specialize %s
; RUN: %{remarks} -passes='default<O2>' 2>&1 | FileCheck %s --check-prefix=WHOLE
; RUN: %{remarks} -passes='lto<O2>' 2>&1 | FileCheck %s --check-prefix=LINKED --implicit-check-not="'bytes52' takes argument 2"
; RUN: %{remarks} -passes='thinlto<O2>' 2>&1 | FileCheck %s --check-prefix=LINKED --implicit-check-not="'bytes52' takes argument 2"
; WHOLE: 'bytes52' takes argument 2 by value
; LINKED: 'bytes48' takes argument 1 by value

; NONE-NOT: define internal {

@flag = external global i8

; A call counts as enough work for any of the moves below.
define void @work() noinline {
  store volatile i8 0, ptr @flag
  ret void
}

; AT48: define internal { double, double, double, double, double, double } @bytes48()
; NOT48: define internal void @bytes48(ptr
define internal void @bytes48(ptr addrspace(5) %p) noinline {
  store <6 x double> splat (double 1.0), ptr addrspace(5) %p, align 8
  call void @work()
  ret void
}

; The limit is for all the locals of a call, and even one byte takes a register.
; AT52: define internal { double, {{.*}}, i8 } @bytes52()
; NOT52: define internal { double, {{.*}}, double } @bytes52(ptr addrspace(5) %one_more)
define internal void @bytes52(ptr addrspace(5) %p, ptr addrspace(5) %one_more) noinline {
  store <6 x double> splat (double 1.0), ptr addrspace(5) %p, align 8
  store i8 1, ptr addrspace(5) %one_more
  call void @work()
  ret void
}

; AT256: define internal { {{.*}} } @bytes256()
define internal void @bytes256(ptr addrspace(5) %p) noinline {
  store <32 x double> splat (double 1.0), ptr addrspace(5) %p, align 8
  call void @work()
  ret void
}

; AT256: define internal void @bytes264(ptr
define internal void @bytes264(ptr addrspace(5) %p) noinline {
  store <33 x double> splat (double 1.0), ptr addrspace(5) %p, align 8
  call void @work()
  ret void
}

define void @locals(ptr %out) {
  %a = alloca [33 x double], addrspace(5)
  %b = alloca [33 x double], addrspace(5)
  %c = alloca [33 x double], addrspace(5)
  %d = alloca [33 x double], addrspace(5)
  %byte = alloca i8, addrspace(5)
  call void @bytes48(ptr addrspace(5) %a)
  call void @bytes52(ptr addrspace(5) %b, ptr addrspace(5) %byte)
  call void @bytes256(ptr addrspace(5) %c)
  call void @bytes264(ptr addrspace(5) %d)
  ret void
}

; What goes in and what comes back use the same registers.
; AT48: define internal { double, {{.*}} } @there_and_back(double
define internal void @there_and_back(ptr addrspace(5) %in, ptr addrspace(5) %out) noinline {
  %x = load <6 x double>, ptr addrspace(5) %in, align 8
  store <6 x double> %x, ptr addrspace(5) %out, align 8
  call void @work()
  ret void
}
define void @calls_there_and_back(<6 x double> %v) {
  %in = alloca [6 x double], addrspace(5)
  %out = alloca [6 x double], addrspace(5)
  store <6 x double> %v, ptr addrspace(5) %in, align 8
  call void @there_and_back(ptr addrspace(5) %in, ptr addrspace(5) %out)
  ret void
}

; Each of these takes 12 bytes of a local, which its other arguments bring to the
; total in its name.
; WITH48: define internal <3 x i32> @total48(i32
define internal <3 x i32> @total48(ptr addrspace(5) %p, [9 x i32] %others) noinline {
  %x = load <3 x i32>, ptr addrspace(5) %p, align 4
  ret <3 x i32> %x
}
define void @calls_total48(<3 x i32> %v, [9 x i32] %others) {
  %a = alloca [3 x i32], addrspace(5)
  store <3 x i32> %v, ptr addrspace(5) %a, align 4
  call <3 x i32> @total48(ptr addrspace(5) %a, [9 x i32] %others)
  ret void
}

; WITH52: define internal <3 x i32> @total52(i32
; WITHOUT52: define internal <3 x i32> @total52(ptr
define internal <3 x i32> @total52(ptr addrspace(5) %p, [10 x i32] %others) noinline {
  %x = load <3 x i32>, ptr addrspace(5) %p, align 4
  ret <3 x i32> %x
}
define void @calls_total52(<3 x i32> %v, [10 x i32] %others) {
  %a = alloca [3 x i32], addrspace(5)
  store <3 x i32> %v, ptr addrspace(5) %a, align 4
  call <3 x i32> @total52(ptr addrspace(5) %a, [10 x i32] %others)
  ret void
}

; WITH124: define internal <3 x i32> @total124(i32
define internal <3 x i32> @total124(ptr addrspace(5) %p, [28 x i32] %others) noinline {
  %x = load <3 x i32>, ptr addrspace(5) %p, align 4
  ret <3 x i32> %x
}
define void @calls_total124(<3 x i32> %v, [28 x i32] %others) {
  %a = alloca [3 x i32], addrspace(5)
  store <3 x i32> %v, ptr addrspace(5) %a, align 4
  call <3 x i32> @total124(ptr addrspace(5) %a, [28 x i32] %others)
  ret void
}

; WITH128: define internal <3 x i32> @total128(i32
; WITHOUT128: define internal <3 x i32> @total128(ptr
define internal <3 x i32> @total128(ptr addrspace(5) %p, [29 x i32] %others) noinline {
  %x = load <3 x i32>, ptr addrspace(5) %p, align 4
  ret <3 x i32> %x
}
define void @calls_total128(<3 x i32> %v, [29 x i32] %others) {
  %a = alloca [3 x i32], addrspace(5)
  store <3 x i32> %v, ptr addrspace(5) %a, align 4
  call <3 x i32> @total128(ptr addrspace(5) %a, [29 x i32] %others)
  ret void
}
