; The bonus for an alloca argument: a call that is passed a local keeps it in
; scratch memory, so its threshold rises by 8000 before the multiplier. A local
; of over 256 bytes earns that only if inlining would free it.

; RUN: opt -passes=inline -S %s | FileCheck %s --check-prefixes=CHECK,DEFAULT
; RUN: opt -passes=inline -S %s -amdgpu-inline-arg-alloca-cost=8001 \
; RUN:   | FileCheck %s --check-prefixes=CHECK,BONUS
; RUN: opt -passes=inline -S %s -amdgpu-inline-arg-alloca-cutoff=257 \
; RUN:   | FileCheck %s --check-prefixes=CHECK,CUTOFF

target triple = "amdgcn-amd-amdhsa"

define void @clear(ptr %array, i32 %i) {
entry:
  %valid = icmp sge i32 %i, 0
  br i1 %valid, label %write, label %done
write:
  %element = getelementptr inbounds i8, ptr %array, i32 %i
  store i8 0, ptr %element
  br label %done
done:
  ret void
}

; One below (225 + 8000) x 11 = 90475.
; CHECK-LABEL: @below_default(
; CHECK-NOT: call {{.*}}@clear(
define amdgpu_kernel void @below_default(i32 %i) {
  %local = alloca [16 x i8], addrspace(5)
  %flat = addrspacecast ptr addrspace(5) %local to ptr
  call void @clear(ptr %flat, i32 %i) "function-inline-cost"="90474"
  ret void
}

; A cost that equals the threshold is too high.
; CHECK-LABEL: @at_default(
; BONUS-NOT: call {{.*}}@clear(
; DEFAULT: call {{.*}}@clear(
; CUTOFF: call {{.*}}@clear(
define amdgpu_kernel void @at_default(i32 %i) {
  %local = alloca [16 x i8], addrspace(5)
  %flat = addrspacecast ptr addrspace(5) %local to ptr
  call void @clear(ptr %flat, i32 %i) "function-inline-cost"="90475"
  ret void
}

; One more point of bonus is worth 11, and no more.
; CHECK-LABEL: @at_raised(
; CHECK: call {{.*}}@clear(
define amdgpu_kernel void @at_raised(i32 %i) {
  %local = alloca [16 x i8], addrspace(5)
  %flat = addrspacecast ptr addrspace(5) %local to ptr
  call void @clear(ptr %flat, i32 %i) "function-inline-cost"="90486"
  ret void
}

; The run-time index defeats SROA, but the back end may promote 256 bytes.
; CHECK-LABEL: @at_cutoff(
; CHECK-NOT: call {{.*}}@clear(
define amdgpu_kernel void @at_cutoff(i32 %i) {
  %local = alloca [256 x i8], addrspace(5)
  %flat = addrspacecast ptr addrspace(5) %local to ptr
  call void @clear(ptr %flat, i32 %i) "function-inline-cost"="90474"
  ret void
}

; One byte more is expected to stay in scratch, so 225 x 11 is the threshold.
; CHECK-LABEL: @past_cutoff(
; CUTOFF-NOT: call {{.*}}@clear(
; DEFAULT: call {{.*}}@clear(
; BONUS: call {{.*}}@clear(
define amdgpu_kernel void @past_cutoff(i32 %i) {
  %local = alloca [257 x i8], addrspace(5)
  %flat = addrspacecast ptr addrspace(5) %local to ptr
  call void @clear(ptr %flat, i32 %i) "function-inline-cost"="2475"
  ret void
}

; With a constant index SROA frees it, and the cutoff does not apply.
; CHECK-LABEL: @past_cutoff_but_freed(
; CHECK-NOT: call {{.*}}@clear(
define amdgpu_kernel void @past_cutoff_but_freed() {
  %local = alloca [257 x i8], addrspace(5)
  %flat = addrspacecast ptr addrspace(5) %local to ptr
  call void @clear(ptr %flat, i32 3) "function-inline-cost"="90474"
  ret void
}

; Global memory stays where it is, and earns nothing.
; CHECK-LABEL: @global(
; CHECK: call {{.*}}@clear(
define amdgpu_kernel void @global(ptr addrspace(1) %out, i32 %i) {
  %address = ptrtoint ptr addrspace(1) %out to i64
  %flat = inttoptr i64 %address to ptr
  call void @clear(ptr %flat, i32 %i) "function-inline-cost"="2475"
  ret void
}
