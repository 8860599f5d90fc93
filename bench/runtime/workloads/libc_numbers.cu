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

WORKLOAD(libc_numbers) {
  for (int I = 0; I < 8; ++I) {
    int Base = 10 + Table[I] % 8;
    Out[0] += reread(In[I], 10);
    Out[1] += reread(In[8 + I], Base);
    Out[2] += reread(In[16 + I], Base + 1);
  }
}
