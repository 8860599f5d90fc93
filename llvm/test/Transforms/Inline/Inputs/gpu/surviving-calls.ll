; CHECK:      kernel 'busy' reaches 10 calls, holding 440 bytes of locals; in memory through no call: 'table' (64 bytes)
; CHECK-NEXT: 'busy' calls 'hash::mix' (1 of 2 sites): too costly (cost=999999); threshold {{.*}}; refused by -{{.*}}-inline-threshold-multiplier; holds 'state' (400 bytes); to inline it, mark it always_inline or pass -mllvm -force-attribute=_ZN4hash3mixILi4EEEvPj:alwaysinline
; CHECK-NEXT: 'busy' calls 'pinned': noinline; holds 'count' (40 bytes); no flag inlines it
; CHECK-NEXT: 'busy' calls 'walk' (1 of 3 sites): recursion;{{.*}} no flag inlines it
; CHECK-NEXT: 'busy' calls a pointer: indirect call; no flag inlines it
; CHECK-NEXT: 'busy' calls 'flushes': conflicting attributes (only the callee has "denormal-fp-math"={{.*}}); no flag inlines it
; CHECK-NEXT: 'pinned' calls 'elsewhere': no definition; if another file defines it, LTO (-foffload-lto) can inline it
; CHECK-NEXT: 'pinned' calls 'vprintf': no definition; no flag inlines it
; CHECK-NEXT: kernel 'idle' reaches 0 calls{{$}}

; BRIEF:      the costliest 4 of 7 callees follow
; BRIEF:      calls a pointer
; BRIEF-NEXT: kernel 'idle'

; YAML:      - Local: '''state'''
; YAML:      - Flag: '-force-attribute=_ZN4hash3mixILi4EEEvPj:alwaysinline'
; YAML:      - Kernel: busy
; YAML:      - Callee: elsewhere

; PIPELINE: kernel 'busy' reaches
; UNADVISED: call {{.*}} @_ZN4hash3mix
; ADVISED-NOT: call {{.*}} @_ZN4hash3mix

@flag = external global i1

declare void @elsewhere()
; The driver supplies this one, so LTO would not help.
declare i32 @vprintf(ptr, ptr)

define void @_ZN4hash3mixILi4EEEvPj(ptr addrspace(5) %p) "function-inline-cost"="999999" {
  store i32 1, ptr addrspace(5) %p
  %c = load volatile i1, ptr @flag
  br i1 %c, label %then, label %done
then:
  br label %done
done:
  ret void
}

define void @pinned(ptr addrspace(5) %p) noinline {
  call void @elsewhere()
  call i32 @vprintf(ptr null, ptr null)
  ret void
}

define void @walk() {
  call void @walk()
  call void @walk()
  ret void
}

define void @flushes() "denormal-fp-math"="preserve-sign,preserve-sign" {
  %c = load volatile i1, ptr @flag
  br i1 %c, label %then, label %done
then:
  br label %done
done:
  ret void
}

define spir_kernel void @busy(ptr %target) {
  %state = alloca [100 x i32], addrspace(5)
  %count = alloca [10 x i32], addrspace(5)
  %table = alloca [16 x i32], addrspace(5)
  store volatile i32 0, ptr addrspace(5) %table
  call void %target()
  call void @pinned(ptr addrspace(5) %count)
  call void @_ZN4hash3mixILi4EEEvPj(ptr addrspace(5) %state)
  call void @_ZN4hash3mixILi4EEEvPj(ptr addrspace(5) %state)
  call void @flushes()
  call void @walk()
  ret void
}

define spir_kernel void @idle() {
  ret void
}
