; One switch, with each thing in it that keeps it from becoming selects.

; REQUIRES: amdgpu-registered-target
; DEFINE: %{check} = opt -S -mtriple=amdgcn -passes=gpu-flatten-switches | FileCheck %s --check-prefix
; FLAT-NOT: switch i
; FLAT: select
; KEPT: switch i
; RUN: cat %s | %{check}=FLAT

; Work that could trap, that other lanes could see, or that is slow.
; RUN: sed 's/xor i32 %a, 1/udiv i32 1, %a/' %s | %{check}=KEPT
; RUN: sed 's/xor i32 %a, 1/load i32, ptr %q/' %s | %{check}=KEPT
; RUN: sed 's/xor i32 %a, 1/call i32 @llvm.amdgcn.ballot.i32(i1 true)/' %s | %{check}=KEPT
; RUN: sed 's/xor i32 %a, 1/fdiv float %f, %f/' %s | %{check}=KEPT
; RUN: sed 's/xor i32 %a, 1/fmul double %d, %d/' %s | %{check}=KEPT
; RUN: sed 's/xor i32 %a, 1/fptosi double %d to i32/' %s | %{check}=KEPT
; RUN: sed 's/xor i32 %a, 1/uitofp i32 %a to double/' %s | %{check}=KEPT
; RUN: sed 's/xor i32 %a, 1/call i64 @llvm.umin.i64(i64 %l, i64 1)/' %s | %{check}=KEPT
; RUN: sed 's/xor i32 %a, 1/fneg bfloat %b/' %s | %{check}=KEPT
; RUN: sed 's/xor i32 %a, 1/trunc i32 %a to i24/' %s | %{check}=KEPT

; It takes 12 instructions: 2 comparisons, 2 of work, and 2 selects of 4
; registers each. One more is too many.
; RUN: sed 's/; MORE//' %s | %{check}=KEPT
; RUN: sed 's/4 x i32/5 x i32/g' %s | %{check}=KEPT
; RUN: sed '/^head/,/CASES/s/i32/i64/g; s/i64 %n/i64 %l/' %s | %{check}=KEPT

; A way that 99 in 100 take, and one that more do.
; RUN: sed 's/; CASES/, !prof !{!"branch_weights", i32 1, i32 198, i32 1}/' %s | %{check}=FLAT
; RUN: sed 's/; CASES/, !prof !{!"branch_weights", i32 1, i32 199, i32 1}/' %s | %{check}=KEPT

; An arm that leaves, that is entered from elsewhere, or whose address is taken.
; RUN: sed -e 's/br label %join ; LAST/ret void/' -e 's/, . %z, %last .//' %s | %{check}=KEPT
; RUN: sed 's/br label %head/br i1 %c, label %head, label %last/' %s | %{check}=KEPT
; RUN: sed 's/store ptr null/store ptr blockaddress(@f, %last)/' %s | %{check}=KEPT

; What a branch says about its loop would be lost.
; RUN: sed 's/; LAST/, !llvm.loop !0/' %s | %{check}=KEPT
; RUN: sed 's/; CASES/, !llvm.loop !0/' %s | %{check}=KEPT

define void @f(i32 %n, i1 %c, i32 %a, i64 %l, float %f, double %d, ptr %q,
               bfloat %b, <4 x i32> %x, <4 x i32> %y, <4 x i32> %z) {
  store ptr null, ptr %q
  br label %head
head:
  switch i32 %n, label %join [ i32 1, label %first
                               i32 2, label %last ] ; CASES
first:
  %work = xor i32 %a, 1
  ; MORE %more = add i32 %a, 2
  br label %join
last:
  %other = add i32 %a, 3
  br label %join ; LAST
join:
  %r = phi <4 x i32> [ %x, %head ], [ %y, %first ], [ %z, %last ]
  store <4 x i32> %r, ptr %q
  ret void
}

!0 = distinct !{!0}
