// A kernel's whole body behind one call, with many loads ahead of their uses.
// ptxas issues them together in a function, but may stagger them in a kernel.
#include "workload.h"

// It keeps the linkage that a header gives it.
template <int Length>
// NOLINTNEXTLINE(misc-use-internal-linkage)
DEVICE unsigned score(const unsigned *Keys, const unsigned *Query) {
  unsigned Best = 0;
  for (unsigned Block = 0, Blocks = 4 + Keys[0] % 2; Block < Blocks; ++Block) {
    unsigned Loaded[Length], Sum = 0;
#pragma unroll
    for (int I = 0; I < Length; ++I)
      Loaded[I] = Keys[4096 * Block + I / 4 * 128 + I % 4];
#pragma unroll
    for (int I = 0; I < Length; ++I)
      Sum += (Loaded[I] >> 16) * Query[I % 8] ^ (Loaded[I] & 0xffff) * (I + 1);
    Best = Sum > Best ? Sum : Best;
  }
  return Best;
}

WORKLOAD(shape_batched_loads) {
  Out[0] = score<96>(Table + (In - Table) / bench::RowWords % 32 * 4, In);
}
