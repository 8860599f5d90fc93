// Helpers whose loads do not change in the loop. Inlined, all are hoisted and
// stay in registers or spill, so more inlining may lose.
#include "workload.h"

// It keeps the linkage that a header gives it.
template <int Stage>
// NOLINTNEXTLINE(misc-use-internal-linkage)
DEVICE unsigned stage(const unsigned *__restrict__ Keys, unsigned X) {
#pragma unroll
  for (int I = 0; I < 192; ++I)
    X = (X ^ X >> 15) * 0x2c1b3c6d + Keys[32 * (192 * Stage + I)];
  return X;
}

WORKLOAD(shape_hoisted_loads) {
  const unsigned *Keys = Table + (In - Table) / bench::RowWords % 32;
  unsigned X = In[0];
  for (unsigned Round = 0, Rounds = 16 + Table[0] % 2; Round < Rounds;
       ++Round) {
    X = stage<0>(Keys, X) ^ In[1];
    X = stage<1>(Keys, X) ^ In[2];
    X = stage<2>(Keys, X) ^ In[3];
  }
  Out[0] = X;
}
