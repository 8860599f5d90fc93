// hashcat's kernel library, on either side.

#ifndef BENCH_RUNTIME_WORKLOADS_HASHCAT_H
#define BENCH_RUNTIME_WORKLOADS_HASHCAT_H

#include "workload.h"

// NOLINTBEGIN: the names and the order of the includes are hashcat's.
#ifndef ON_GPU
#include <cmath>
#include <cstdint>
#define _CPU_OPENCL_EMU_H
#include "inc_vendor.h"
#undef DECLSPEC
#define DECLSPEC [[maybe_unused]] static
#define MAYBE_VOLATILE
static uint32_t rotl32(uint32_t X, int N) {
  return __builtin_rotateleft32(X, N);
}
static uint32_t rotr32(uint32_t X, int N) {
  return __builtin_rotateright32(X, N);
}
static uint64_t rotl64(uint64_t X, int N) {
  return __builtin_rotateleft64(X, N);
}
static uint64_t rotr64(uint64_t X, int N) {
  return __builtin_rotateright64(X, N);
}
static uint32_t byte_swap_32(uint32_t X) { return __builtin_bswap32(X); }
static uint64_t byte_swap_64(uint64_t X) { return __builtin_bswap64(X); }
#endif

// clang-format off
#include "inc_types.h"
#include "inc_platform.cl"
#include "inc_common.cl"
// clang-format on
// NOLINTEND

#endif // BENCH_RUNTIME_WORKLOADS_HASHCAT_H
