@table = global [3 x ptr] [ptr @small, ptr @large, ptr @other_type]

define void @small(i32 %x) {
  %few = alloca [8 x i32], addrspace(5)
  ret void
}

define void @large(i32 %x) {
  %many = alloca [100 x i32], addrspace(5)
  call void @below()
  ret void
}

define void @below() noinline {
  %deep = alloca [50 x i32], addrspace(5)
  ret void
}

; Neither of these can be a target, for its type or as its address is not taken.
define void @other_type(float %x) {
  %huge = alloca [1000 x i32], addrspace(5)
  ret void
}
define void @not_in_table(i32 %x) {
  %huge = alloca [1000 x i32], addrspace(5)
  ret void
}

; The call is charged the largest frame, and the report goes on below it.
; CHECK: kernel 'any_target' reaches 2 calls; in memory through no call: 'many' (400 bytes), 'deep' (200 bytes), 'few' (32 bytes){{$}}
; CHECK-NEXT: calls a pointer to one of 2 functions: indirect call; has 400 bytes of its own;
; CHECK-NEXT: 'large' calls 'below': noinline; has 200 bytes of its own;
define amdgpu_kernel void @any_target(ptr %f) {
  call void %f(i32 0)
  ret void
}

; Metadata narrows the targets.
; CHECK-NEXT: kernel 'known_target' reaches 1 call; in memory through no call: 'few' (32 bytes){{$}}
; CHECK-NEXT: indirect call; has 32 bytes of its own;
define amdgpu_kernel void @known_target(ptr %f) {
  call void %f(i32 0), !callees !{ptr @small}
  ret void
}

; No function here has this type.
; CHECK-NEXT: kernel 'no_target' reaches 1 call{{$}}
; CHECK-NEXT: calls a pointer: indirect call; no flag inlines it
define amdgpu_kernel void @no_target(ptr %f) {
  call void %f(double 0.0)
  ret void
}
