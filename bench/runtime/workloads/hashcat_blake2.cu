// Iterated BLAKE2b of a digest and a salt. Held out: do not tune on it.
#include "hashcat.h"
#include "inc_hash_blake2b.cl"

HELD_OUT_WORKLOAD(hashcat_blake2) {
  u32 Digest[32] = {}, Salt[32] = {};
  int Words = 2 + Table[0] % 4;
  for (int I = 0; I < 8; ++I)
    Digest[I] = In[I];
  for (int I = 0; I < 5; ++I)
    Salt[I] = I < Words ? In[16 + I] : 0;
  for (int Round = 0; Round < 8; ++Round) {
    blake2b_ctx_t Context;
    blake2b_init(&Context);
    // On NVIDIA, hashcat's BLAKE2b cannot append at byte 64 or later.
    blake2b_update(&Context, Digest, 32);
    blake2b_update(&Context, Salt, 4 * Words);
    blake2b_final(&Context);
    for (int I = 0; I < 8; ++I)
      Digest[I] = Context.h[I / 2] >> 32 * (I % 2);
  }
  for (int I = 0; I < 8; ++I)
    Out[I] = Digest[I];
}
