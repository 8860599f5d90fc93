; Each further block adds 6 instructions to the cost of a copy. Beyond 3000, the
; copies for a local may cost no more than 50 for each access to it.

; RUN: %python %S/../Inputs/gpu/repeat.py %s > %t.ll
; DEFINE: %{opt} = opt -mtriple=nvptx64-nvidia-cuda -S %t.ll -passes=inline
; DEFINE: %{check} = FileCheck %s --implicit-check-not="call {{.*}}@f_"
; RUN: %{opt} -inline-threshold=0 -inline-cost-full -nvptx-inline-price-per-byte=0 | %{check}

@flag = external global i1

; 400 instructions each, with 100 further blocks and with 101.
define void @f_blocks(ptr addrspace(5) %p) {
  ; REPEAT 50: store i8 0, ptr addrspace(5) %p
  ; REPEAT 249: store volatile i1 true, ptr @flag
  ; REPEAT 100: br label %b{i}|b{i}:
  ret void
}

define void @f_more_blocks(ptr addrspace(5) %p) {
  ; REPEAT 50: store i8 0, ptr addrspace(5) %p
  ; REPEAT 248: store volatile i1 true, ptr @flag
  ; REPEAT 101: br label %b{i}|b{i}:
  ret void
}

; CHECK-LABEL: define {{.*}} @blocks(
define void @blocks() {
  %a = alloca i8, addrspace(5)
  ; REPEAT 8: call void @f_blocks(ptr addrspace(5) %a) "function-inline-cost"="1"
  ret void
}

; CHECK-LABEL: define {{.*}} @more_blocks(
; CHECK-COUNT-8: call {{.*}}@f_more_blocks(
define void @more_blocks() {
  %a = alloca i8, addrspace(5)
  ; REPEAT 8: call void @f_more_blocks(ptr addrspace(5) %a) "function-inline-cost"="1"
  ret void
}

; 1000 instructions each, with 20 accesses and with 19.
define void @f_dense(ptr addrspace(5) %p) {
  ; REPEAT 20: store i8 0, ptr addrspace(5) %p
  ; REPEAT 979: store volatile i1 true, ptr @flag
  ret void
}

define void @f_sparse(ptr addrspace(5) %p) {
  ; REPEAT 19: store i8 0, ptr addrspace(5) %p
  ; REPEAT 980: store volatile i1 true, ptr @flag
  ret void
}

; CHECK-LABEL: define {{.*}} @dense(
define void @dense() {
  %a = alloca i8, addrspace(5)
  ; REPEAT 4: call void @f_dense(ptr addrspace(5) %a) "function-inline-cost"="1"
  ret void
}

; CHECK-LABEL: define {{.*}} @sparse(
; CHECK-COUNT-4: call {{.*}}@f_sparse(
define void @sparse() {
  %a = alloca i8, addrspace(5)
  ; REPEAT 4: call void @f_sparse(ptr addrspace(5) %a) "function-inline-cost"="1"
  ret void
}

; CHECK-LABEL: define {{.*}} @sparse_but_few(
define void @sparse_but_few() {
  %a = alloca i8, addrspace(5)
  ; REPEAT 3: call void @f_sparse(ptr addrspace(5) %a) "function-inline-cost"="1"
  ret void
}
