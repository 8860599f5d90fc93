; A target that states no preferences keeps the generic rules, each of which
; preferences could override, and the remarks that tools know.

; RUN: opt -passes=inline -pass-remarks=inline -pass-remarks-missed=inline \
; RUN:   -disable-output %s 2>&1 | FileCheck %s

target triple = "x86_64-unknown-linux-gnu"

declare void @work(ptr)

define linkonce_odr void @wrapper(ptr %local) {
  call void @work(ptr %local)
  ret void
}

; Nothing is forced, and neither a local nor a last call earns a bonus.
; CHECK: 'wrapper' not inlined into 'ordinary' {{.*}} (cost=337, threshold=337){{$}}
define void @ordinary() {
  %local = alloca [4 x i32]
  call void @wrapper(ptr %local) "function-inline-cost"="337"
  ret void
}

define internal void @report(ptr %message) {
  call void @work(ptr %message)
  call void @work(ptr %message)
  ret void
}

; Before a trap, even the last call to a local function has no bonus.
; CHECK: 'report' not inlined into 'failing' {{.*}} (cost={{[0-9]+}}, threshold=0){{$}}
define void @failing(ptr %message) {
  call void @report(ptr %message)
  unreachable
}
