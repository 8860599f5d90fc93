; Template arguments tell instances apart.
; CHECK: kernel 'scale<float>' reaches
define amdgpu_kernel void @_Z5scaleIfEvPT_(ptr %p) {
  ret void
}
; CHECK: kernel 'scale<double>' reaches
define amdgpu_kernel void @_Z5scaleIdEvPT_(ptr %p) {
  ret void
}

; As in Kokkos, these differ only in the lambda that they run.
; CHECK: kernel 'launch<run()::'lambda'(int)>' reaches
define amdgpu_kernel void @_Z6launchIZ3runvEUliE_EvT_(i8 %f) {
  ret void
}
; CHECK: kernel 'launch<run()::'lambda0'(int)>' reaches
define amdgpu_kernel void @_Z6launchIZ3runvEUliE0_EvT_(i8 %f) {
  ret void
}

; Overloads need their parameters.
; CHECK: kernel 'fill(int*)' reaches
define amdgpu_kernel void @_Z4fillPi(ptr %p) {
  ret void
}
; CHECK: kernel 'fill(float*)' reaches
define amdgpu_kernel void @_Z4fillPf(ptr %p) {
  ret void
}

; A name that is alone does not.
; CHECK: kernel 'clear' reaches
define amdgpu_kernel void @_Z5clearPi(ptr %p) {
  ret void
}

; Static kernels from two files have only their symbols.
; CHECK: kernel '_ZL4initv' reaches
define internal amdgpu_kernel void @_ZL4initv() {
  ret void
}
; CHECK: kernel '_ZL4initv.1' reaches
define internal amdgpu_kernel void @_ZL4initv.1() {
  ret void
}
