// Prints numbers and parses them back with LLVM libc, through local buffers.
#include "workload.h"

#include "src/__support/macros/attributes.h"
#ifdef ON_GPU
#undef LIBC_INLINE
#define LIBC_INLINE __host__ __device__ inline
#endif
#include "src/__support/str_to_integer.h"

static DEVICE unsigned long long reread(unsigned Number, int Base) {
  char Text[12] = {};
  for (int I = 9; I >= 0; --I, Number /= 10)
    Text[I] = Number ? static_cast<char>('0' + Number % 10) : ' ';
  return LIBC_NAMESPACE::internal::strtointeger<unsigned long long>(Text, Base)
      .value;
}

/// A record has three fields, each in a base of its own.
static DEVICE void addRecord(const unsigned *Fields, int Base,
                             unsigned long long *Sums) {
  Sums[0] += reread(Fields[0], 10);
  Sums[1] += reread(Fields[8], Base);
  Sums[2] += reread(Fields[16], Base + 1);
}

WORKLOAD(libc_numbers) {
  unsigned long long Sums[3] = {};
  for (int I = 0; I < 8; I += 2) {
    addRecord(In + I, 10 + Table[I] % 8, Sums);
    addRecord(In + I + 1, 10 + Table[I + 1] % 8, Sums);
  }
  for (int I = 0; I < 3; ++I)
    Out[I] = Sums[I];
}
