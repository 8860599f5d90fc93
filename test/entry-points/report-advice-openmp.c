// OpenMP's passes rename the functions that a region calls. The report's flag still works as printed.
// REQUIRES: clang
// DEFINE: %{compile} = clang -O3 -fopenmp --offload-arch=gfx90a -nogpulib -nogpuinc --offload-device-only -S -emit-llvm %s
// RUN: %{compile} -o %t.ll -Rpass-analysis=gpu-inline 2>&1 | sed -n 's/.* or pass \(-mllvm [^ ]*\).*/\1/p' | sort -u > %t.flags
// RUN: FileCheck %s --check-prefix=BEFORE < %t.ll
// RUN: FileCheck %s --check-prefix=FLAG < %t.flags
// RUN: %{compile} -o - @%t.flags | FileCheck %s --check-prefix=AFTER

// BEFORE: call {{.*}} @digest.internalized
// FLAG: -mllvm -force-attribute=digest:alwaysinline
// AFTER: define {{.*}} @__omp_offloading
// AFTER-NOT: call {{.*}} @digest

#pragma omp begin declare target
unsigned digest(const unsigned *data, unsigned hash) {
#pragma unroll
  for (int i = 0; i < 300; ++i)
    hash = (hash ^ data[i]) * 31 + (hash >> 9);
  return hash;
}
#pragma omp end declare target

void run(unsigned *data) {
#pragma omp target is_device_ptr(data)
  *data = digest(data, digest(data + 1, *data));
}
