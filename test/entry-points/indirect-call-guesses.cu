// A guess must never cost a program its meaning or its link.
// REQUIRES: clang
// DEFINE: %{remarks} = clang %hip -S -o %t.s %s -Rpass=gpu-indirect-calls -Rpass-missed=gpu-indirect-calls

#define DEVICE __attribute__((device))
#define KERNEL extern "C" __attribute__((global))
using Step = int (*)(int);

// Once a vtable load has been folded, its class may have no vtable left.
// RUN: %{remarks} -DFOLDED 2>&1 | FileCheck %s --check-prefix=FOLDED
// FOLDED: it stays as the last case because the callee cannot be traced
#ifdef FOLDED
namespace {
struct Rule {
  DEVICE virtual int apply(int) const __attribute__((const)) = 0;
};
struct Triple : Rule {
  DEVICE int apply(int x) const override { return 3 * x; }
};
struct Negate : Rule {
  DEVICE int apply(int x) const override { return -x; }
};
} // namespace
KERNEL void make(const Rule **rule) {
  static Negate negate;
  *rule = &negate;
}
KERNEL void use(const Rule **given, int *out, int first, int x) {
  Triple fallback;
  const Rule *rule = &fallback;
  if (first) {
    rule = *given;
    x = rule->apply(x);
  }
  *out = rule->apply(x);
}
#endif

// Neither of these could be inlined into the kernel, or twice.
// RUN: %{remarks} -DUNFIT 2>&1 | FileCheck %s --check-prefix=UNFIT
// UNFIT: promoted to '_Z5plaini'; it stays
#ifdef UNFIT
DEVICE __attribute__((target("dot8-insts"), always_inline)) inline int newer(int x) {
  return __builtin_amdgcn_sudot4(true, x, true, x, 0, false);
}
DEVICE int labelled(int x) {
  asm volatile("here: s_nop 0");
  return x;
}
DEVICE int plain(int x) { return x + 1; }
DEVICE Step steps[] = {newer, labelled, plain};
KERNEL void run(int *io) { io[0] = steps[io[1]](io[0]); }
#endif

// RUN: %{remarks} -DHUGE 2>&1 | FileCheck %s --check-prefix=HUGE
// HUGE: open because the table is too large to read
#ifdef HUGE
DEVICE const char blob[5000] = {1};
KERNEL void run(int *io) { io[0] = (*(const Step *)(blob + io[1]))(io[0]); }
#endif

// Only the link learns that `traced` is dead, and with it the undefined `log`.
// DEFINE: %{object} = clang %hip -fgpu-rdc --no-gpu-bundle-output -c %s
// RUN: %{object} -DDEAD -o %t.dead.o && %{object} -DSWITCH -o %t.switch.o
// RUN: ld.lld -shared --no-undefined -plugin-opt=mcpu=gfx90a -plugin-opt=-amdgpu-internalize-symbols %t.dead.o %t.switch.o -o %t.so
#ifdef DEAD
DEVICE int log(int);
DEVICE bool tracing();
static DEVICE int traced(int x) { return log(x); }
DEVICE Step current;
KERNEL void choose() {
  if (tracing())
    current = traced;
}
KERNEL void run(int *io) { *io = current(*io); }
#endif
#ifdef SWITCH
DEVICE bool tracing() { return false; }
#endif

// Private classes differ even to a pass that compares calls by structure.
// RUN: clang %cuda -DFOLDED -Xclang -disable-llvm-passes -S -emit-llvm -o - %s | FileCheck %s --check-prefix=SLOT
// SLOT: = !{i64 0, !{{[0-9]+}}, !"_ZTSN12_GLOBAL__N_14RuleE"}
