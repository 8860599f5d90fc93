; The search for a basis tries only the nearest candidates.

; RUN: opt -S -passes=slsr %s | FileCheck %s --check-prefix=FOUND
; RUN: opt -S -passes=slsr -slsr-max-basis-tries=3 %s | FileCheck %s --check-prefix=FOUND
; RUN: opt -S -passes=slsr -slsr-max-basis-tries=2 %s | FileCheck %s --check-prefix=MISSED

declare void @use(i32)

; %last is %first + 7, but two sums with other bases lie between them.
; FOUND: %last = add i32 %first, 7
; MISSED: %last = add i32 %later, %step
define void @two_between(i32 %a, i32 %b, i32 %c, i32 %s) {
  %step = shl i32 %s, 3
  %first = add i32 %a, %step
  call void @use(i32 %first)
  %second = add i32 %b, %step
  call void @use(i32 %second)
  %third = add i32 %c, %step
  call void @use(i32 %third)
  %later = add i32 %a, 7
  %last = add i32 %later, %step
  call void @use(i32 %last)
  ret void
}
