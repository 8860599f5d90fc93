// At -Oz, the calls to an extern template stay calls, to one copy of it.
// REQUIRES: clang
// RUN: clang %cuda -Oz -S -emit-llvm %s -o - | FileCheck %s
// RUN: clang %hip -Oz -S -emit-llvm %s -o - | FileCheck %s

// CHECK-LABEL: define {{.*}} @_Z6kernelPj(
// CHECK-COUNT-4: call {{.*}} @_ZN5MixerIjE3mixEjPKj
// CHECK-NOT: 40503
// CHECK: ret void

template <class T>
struct Mixer {
  __attribute__((device)) static T mix(T hash, const T *key) {
#define ROUND(i) hash = (hash ^ key[i]) * 40503 + (hash >> (i + 1))
    ROUND(0), ROUND(1), ROUND(2), ROUND(3), ROUND(4), ROUND(5), ROUND(6), ROUND(7);
    ROUND(8), ROUND(9), ROUND(10), ROUND(11), ROUND(12), ROUND(13), ROUND(14), ROUND(15);
    return hash;
  }
};
extern template struct Mixer<unsigned>;

__attribute__((global)) void kernel(unsigned *data) {
  using M = Mixer<unsigned>;
  *data = M::mix(M::mix(M::mix(M::mix(*data, data), data + 1), data + 2), data + 3);
}
