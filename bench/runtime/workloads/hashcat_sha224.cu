// Two salted SHA-224 hashes in turn.
#include "hashcat.h"
#include "inc_hash_sha224.cl"

static DEVICE void hashPair(const u32 *First, int FirstBytes, const u32 *Second,
                            int SecondBytes, u32 *Digest) {
  sha224_ctx_t Context;
  sha224_init(&Context);
  sha224_update(&Context, First, FirstBytes);
  sha224_update(&Context, Second, SecondBytes);
  sha224_final(&Context);
  for (int I = 0; I < 7; ++I)
    Digest[I] = Context.h[I];
}

WORKLOAD(hashcat_sha224) {
  u32 Salt[16] = {In[0], In[1]}, Secret[16] = {};
  for (int I = 0; I < 7; ++I)
    Secret[I] = In[2 + I];
  for (int Round = 0; Round < 8; ++Round) {
    hashPair(Secret, 28, Salt, 8, Secret);
    hashPair(Salt, 8, Secret, 28, Secret);
  }
  for (int I = 0; I < 7; ++I)
    Out[I] = Secret[I];
}
