; A large callee is not put into a small caller that will be copied. The call
; waits, and the caller is inlined without it.

; REQUIRES: amdgpu-registered-target
; RUN: %python %S/../Inputs/gpu/repeat.py %s > %t.ll
; DEFINE: %{opt} = opt -disable-output %t.ll -pass-remarks-missed=inline
; DEFINE: %{specializing} = -passes='require<gpu-specializes-calls>,inliner-wrapper'
; RUN: %{opt} -mtriple=nvptx64-nvidia-cuda %{specializing} 2>&1 \
; RUN:   | FileCheck %s --implicit-check-not=deferred

; It does not wait where no later pass would take it up, or calls need frames.
; RUN: %{opt} -mtriple=nvptx64-nvidia-cuda -passes=inline 2>&1 | not grep deferred
; RUN: %{opt} -mtriple=amdgcn-amd-amdhsa %{specializing} 2>&1 | not grep deferred

@flag = external global i1

; CHECK: 'f_plain_inner' not inlined into 'f_plain' {{.*}} deferred
; CHECK-COUNT-2: 'f_plain_inner' not inlined into 'plain' because too costly
define internal void @f_plain_inner(ptr %p) {
  store i1 true, ptr @flag
  ; REPEAT 600: store volatile i1 true, ptr @flag
  %c = load volatile i1, ptr @flag
  br i1 %c, label %then, label %done
then:
  br label %done
done:
  ret void
}
define internal void @f_plain(ptr %p) {
  ; REPEAT 1: store volatile i1 true, ptr @flag
  call void @f_plain_inner(ptr null)
  ret void
}
define void @plain(ptr %p) {
  ; REPEAT 2: call void @f_plain(ptr %p)
  ret void
}

; A local that the callee ignores makes no difference.
; CHECK: 'f_tag_inner' not inlined into 'f_tag' {{.*}} deferred
define internal void @f_tag_inner(ptr %p) {
  store i1 true, ptr @flag
  ; REPEAT 600: store volatile i1 true, ptr @flag
  %c = load volatile i1, ptr @flag
  br i1 %c, label %then, label %done
then:
  br label %done
done:
  ret void
}
define internal void @f_tag(ptr %p) {
  %slot = alloca i8, addrspace(5)
  %local = addrspacecast ptr addrspace(5) %slot to ptr
  ; REPEAT 1: store volatile i1 true, ptr @flag
  call void @f_tag_inner(ptr %local)
  ret void
}
define void @tag(ptr %p) {
  ; REPEAT 2: call void @f_tag(ptr %p)
  ret void
}

; Inlining may free a local, be it the caller's or one from above.
define internal void @f_local_inner(ptr %p) {
  store i1 true, ptr %p
  ; REPEAT 600: store volatile i1 true, ptr @flag
  %c = load volatile i1, ptr @flag
  br i1 %c, label %then, label %done
then:
  br label %done
done:
  ret void
}
define internal void @f_local(ptr %p) {
  %slot = alloca i8, addrspace(5)
  %local = addrspacecast ptr addrspace(5) %slot to ptr
  ; REPEAT 1: store volatile i1 true, ptr @flag
  call void @f_local_inner(ptr %local)
  ret void
}
define void @local(ptr %p) {
  ; REPEAT 2: call void @f_local(ptr %p)
  ret void
}

define internal void @f_passed_on_inner(ptr %p) {
  store i1 true, ptr %p
  ; REPEAT 600: store volatile i1 true, ptr @flag
  %c = load volatile i1, ptr @flag
  br i1 %c, label %then, label %done
then:
  br label %done
done:
  ret void
}
define internal void @f_passed_on(ptr %p) {
  ; REPEAT 1: store volatile i1 true, ptr @flag
  call void @f_passed_on_inner(ptr %p)
  ret void
}
define void @passed_on(ptr %p) {
  ; REPEAT 2: call void @f_passed_on(ptr %p)
  ret void
}

; This caller is no smaller than its callee.
define internal void @f_large_inner(ptr %p) {
  store i1 true, ptr @flag
  ; REPEAT 600: store volatile i1 true, ptr @flag
  %c = load volatile i1, ptr @flag
  br i1 %c, label %then, label %done
then:
  br label %done
done:
  ret void
}
define internal void @f_large(ptr %p) {
  ; REPEAT 610: store volatile i1 true, ptr @flag
  call void @f_large_inner(ptr null)
  ret void
}
define void @large(ptr %p) {
  ; REPEAT 2: call void @f_large(ptr %p)
  ret void
}
