; NAMED: kernel 'calls_[[CALLEE]]' reaches
; NAMED-NOT: kernel '
; NAMED: calls '[[CALLEE]]'{{.*}}; refused by -{{amdgpu|nvptx}}-inline-[[KNOB]];
; GONE: kernel 'calls_[[CALLEE]]' reaches
; GONE-NOT: calls '[[CALLEE]]'

@sink = external global i32

; It costs more than the threshold.
define void @costly() {
  ; REPEAT 1000: store volatile i32 0, ptr @sink
  ret void
}
define amdgpu_kernel void @calls_costly() {
  call void @costly()
  ret void
}

; So does this, but its only call has a bonus.
define internal void @sole() {
  ; REPEAT 1000: store volatile i32 0, ptr @sink
  ret void
}
define amdgpu_kernel void @calls_sole() {
  call void @sole()
  ret void
}

; It has three blocks.
define void @branchy(i1 %c) {
  br i1 %c, label %then, label %done
then:
  store volatile i32 0, ptr @sink
  br label %done
done:
  ret void
}
define amdgpu_kernel void @calls_branchy(i1 %c) {
  call void @branchy(i1 %c)
  ret void
}

; It is over ten times the size of its caller.
define void @long() {
  ; REPEAT 50: store volatile i32 0, ptr @sink
  ret void
}
define amdgpu_kernel void @calls_long() {
  call void @long()
  ret void
}

; One copy is cheap enough, but ten are not.
define void @repeated() {
  ; REPEAT 400: store volatile i32 0, ptr @sink
  ret void
}
define amdgpu_kernel void @calls_repeated() {
  ; REPEAT 10: call void @repeated()
  ret void
}

; It has two calls, under a kernel of over 300 instructions.
define void @shared() {
  ; REPEAT 300: store volatile i32 0, ptr @sink
  ret void
}
define amdgpu_kernel void @calls_shared() {
  call void @shared()
  call void @shared()
  ret void
}

; Its frame would stack on that of a call which has to stay.
define void @framed(i32 %i) {
  %frame = alloca [200 x i32], addrspace(5)
  %at = getelementptr i32, ptr addrspace(5) %frame, i32 %i
  store volatile i32 0, ptr addrspace(5) %at
  ret void
}
define void @pinned(i32 %i) noinline {
  %frame = alloca [200 x i32], addrspace(5)
  %at = getelementptr i32, ptr addrspace(5) %frame, i32 %i
  store volatile i32 0, ptr addrspace(5) %at
  ret void
}
define amdgpu_kernel void @calls_framed(i32 %i) {
  call void @framed(i32 %i)
  call void @pinned(i32 %i)
  ret void
}
