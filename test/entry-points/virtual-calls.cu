// Virtual calls, from source. Only a class that is private to its file loses its indirect call.
// REQUIRES: clang
// DEFINE: %{remarks} = -S -g -o %t.s %s -Rpass=gpu-indirect-calls -fno-caret-diagnostics
// RUN: clang %hip %{remarks} 2>&1 | FileCheck %s --implicit-check-not=remark:
// RUN: clang %cuda %{remarks} 2>&1 | FileCheck %s --implicit-check-not=remark:
// RUN: clang %cuda -fgpu-rdc %{remarks} 2>&1 | FileCheck %s --implicit-check-not=remark:
// RUN: clang %cuda %{remarks} -Os 2>&1 | not grep remark:

// Unoptimized code and host code get no metadata.
// DEFINE: %{ir} = -S -emit-llvm -o - %s
// RUN: clang %hip %{ir} -O0 | not grep -E 'vtable.slot|!type'
// RUN: clang -x c++ -O3 -w %{ir} | not grep -E 'vtable.slot|!type'

#define DEVICE __attribute__((device))
DEVICE inline void *operator new(unsigned long, void *at, int) { return at; }

namespace {
struct Named {
  DEVICE virtual int name() = 0;
  DEVICE virtual int unused() = delete;
};
struct Sized {
  DEVICE virtual int size() { return 1; }
  DEVICE virtual int weight() = 0;
};
struct Left : Named, virtual Sized {
  DEVICE int name() override { return 5; }
  DEVICE int weight() override { return 2; }
};
struct Right : virtual Sized {
  DEVICE int weight() override { return 3; }
};
} // namespace

struct Open {
  DEVICE virtual int get() { return 4; }
};

__attribute__((global)) void build(void **at) {
  at[0] = static_cast<Sized *>(new (at[0], 0) Left);
  at[1] = static_cast<Sized *>(new (at[1], 0) Right);
  at[2] = new (at[2], 0) Open;
}

__attribute__((global)) void use(void **at, int *out) {
  // CHECK: :[[@LINE+1]]:{{.*}} promoted to {{'[^']*(Left|Right)[^']*', '[^']*(Left|Right)[^']*'}} [-Rpass
  out[0] = static_cast<Sized *>(at[*out])->weight();
  // CHECK: :[[@LINE+1]]:{{.*}} promoted to '{{[^']*}}get{{[^']*}}'; it stays as the last case because other code may derive
  out[1] = static_cast<Open *>(at[2])->get();
}
