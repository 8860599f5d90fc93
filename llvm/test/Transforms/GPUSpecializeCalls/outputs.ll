; A field that is stored before every return, and never read, only comes back.
; Any other must also go in, so that its old value can survive the call.

; REQUIRES: nvptx-registered-target
; RUN: opt -S -mtriple=nvptx64-nvidia-cuda -passes=gpu-specialize-calls %s | FileCheck %s

; CHECK-LABEL: define internal { i32 } @before_both_returns(i1 %c)
define internal void @before_both_returns(ptr %p, i1 %c) noinline {
  br label %middle
middle:
  store i32 1, ptr %p
  br i1 %c, label %one, label %two
one:
  ret void
two:
  ret void
dead:
  ret void
}

; CHECK-LABEL: define internal { i32 } @before_one_return(i32 {{.*}}, i1 %c)
define internal void @before_one_return(ptr %p, i1 %c) noinline {
  br i1 %c, label %one, label %two
one:
  store i32 1, ptr %p
  ret void
two:
  ret void
}

; CHECK-LABEL: define internal { i32 } @skipped(i32 {{.*}}, i1 %c)
define internal void @skipped(ptr %p, i1 %c) noinline {
  br i1 %c, label %then, label %done
then:
  store i32 1, ptr %p
  br label %done
done:
  ret void
}

define ptx_kernel void @kernel(i32 %x, i1 %c, ptr %out) {
  %a = alloca i32
  store i32 %x, ptr %a
  call void @before_both_returns(ptr %a, i1 %c)
  call void @before_one_return(ptr %a, i1 %c)
  call void @skipped(ptr %a, i1 %c)
  %result = load i32, ptr %a
  store i32 %result, ptr %out
  ret void
}
