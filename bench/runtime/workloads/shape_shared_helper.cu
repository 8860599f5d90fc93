// One helper, given shared memory at one site and global memory at the other.
#include "workload.h"

static DEVICE unsigned smooth(const unsigned *Tile, unsigned Start) {
  unsigned Sum = 0;
#pragma unroll
  for (int I = 0; I < 256; ++I)
    Sum = Sum * 3 + Tile[(Start + 7 * I) % 1024];
  return Sum;
}

WORKLOAD(shape_shared_helper) {
#ifdef ON_GPU
  __shared__ unsigned Tile[1024];
  for (unsigned I = threadIdx.x; I < 1024; I += blockDim.x)
    Tile[I] = Table[I];
  __syncthreads();
#else
  const unsigned *Tile = Table;
#endif
  unsigned Start = (In - Table) / bench::RowWords;
  for (int Round = 0; Round < 4; ++Round)
    Out[Round] = smooth(Tile, Start + Round) ^ In[Round];
  Out[4] = smooth(Table + 1024, Start);
}
