// A hot loop whose state is passed to a path that almost never runs.
#include "workload.h"

static DEVICE void reseed(unsigned *State, const unsigned *Table) {
#pragma unroll
  for (int I = 0; I < 64; ++I)
    State[I % 8] += Table[(State[(I + 3) % 8] >> 7) % 4096] ^ I;
}

WORKLOAD(shape_cold_path) {
  unsigned State[8];
  for (int I = 0; I < 8; ++I)
    State[I] = In[I];
  for (int Round = 0; Round < 256; ++Round) {
    if (__builtin_expect(State[0] >> 14 == 0, 0))
      reseed(State, Table);
#pragma unroll
    for (int I = 0; I < 8; ++I)
      State[I] += State[(I + 1) % 8] << 5 | State[(I + 1) % 8] >> 27;
  }
  for (int I = 0; I < 8; ++I)
    Out[I] = State[I];
}
