@flag = external global i1

declare void @work()

define void @straight(ptr addrspace(5) %p) inlinehint {
  store volatile i1 true, ptr @flag
  ret void
}

define internal void @sole() {
  %c = load volatile i1, ptr @flag
  br i1 %c, label %then, label %done
then:
  br label %done
done:
  ret void
}

define void @branchy() {
  %c = load volatile i1, ptr @flag
  br i1 %c, label %then, label %done
then:
  br label %done
done:
  ret void
}

define void @flushes() "denormal-fp-math"="preserve-sign,preserve-sign" "harmless" {
  %c = load volatile i1, ptr @flag
  br i1 %c, label %then, label %done
then:
  br label %done
done:
  ret void
}

define void @no_memcpy() "no-builtin-memcpy" {
  %c = load volatile i1, ptr @flag
  br i1 %c, label %then, label %done
then:
  br label %done
done:
  ret void
}

; PASSED: 'straight' inlined into 'bonuses' with (cost=-30, threshold=137362); threshold 137362 = (Base 225 + InlineHint 100 + ArgAlloca 8000) x 11 + SingleBlock 45787{{$}}
; ANALYSIS: 'straight' goes into 'bonuses': cheap enough (cost=-30); threshold 137362 = (Base 225
; YAML:      Function: bonuses
; YAML:      - Threshold: '137362'
; YAML:      - FinalThreshold: '137362'
; YAML:      - Base: '225'
; YAML:      - InlineHint: '100'
; YAML:      - ArgAlloca: '8000'
; YAML:      - Multiplier: '11'
; YAML:      - SingleBlock: '45787'
define void @bonuses() {
  %a = alloca i32, addrspace(5)
  call void @straight(ptr addrspace(5) %a)
  ret void
}

; PASSED: 'sole' inlined into 'last' {{.*}}; threshold 2475 = (Base 225) x 11; OneLiveUse took 165000 off the cost
define void @last() {
  call void @sole()
  ret void
}

; MISSED: 'branchy' not inlined into 'cold' because too costly to inline (cost=3150, threshold=495); threshold 495 = (Base 225 + ColdSite -180) x 11
; ANALYSIS: 'branchy' stays out of 'cold': too costly (cost=3150); threshold 495
define void @cold(i1 %c) {
  br i1 %c, label %rare, label %done, !prof !0
rare:
  call void @branchy() "function-inline-cost"="3150"
  br label %done
done:
  ret void
}

; MISSED: into 'traps' {{.*}}; threshold 0 = (Base 225 + BeforeUnreachable -225) x 11
define void @traps() {
  call void @branchy() "function-inline-cost"="1"
  unreachable
}

; MISSED: into 'small' {{.*}}; threshold 550 = (Base 225 + SizeLevel -175) x 11
define void @small() optsize {
  call void @branchy() "function-inline-cost"="3150"
  ret void
}

; MISSED: into 'conflicts' {{.*}}: conflicting attributes (only the callee has "denormal-fp-math"="preserve-sign,preserve-sign"){{$}}
; MISSED: into 'conflicts' {{.*}}: conflicting attributes (only the callee has "no-builtin-memcpy"){{$}}
define void @conflicts() {
  call void @flushes()
  call void @no_memcpy()
  ret void
}

; A quiet analysis stops at the first call. One that goes on must not let the
; bonus for the second, which becomes direct, bring the cost back down.
define void @dispatch(ptr %target) {
  call void @work() "call-inline-cost"="4000"
  call void %target()
  ret void
}

define void @devirtualizes() {
  call void @dispatch(ptr @branchy)
  ret void
}

!0 = !{!"branch_weights", i32 1, i32 10000}
