// Iterated MD5 of a digest and a password of varying length, as in phpass.
#include "hashcat.h"
#include "inc_hash_md5.cl"

WORKLOAD(hashcat_md5) {
  u32 Digest[16] = {In[0], In[1], In[2], In[3]};
  u32 Password[16] = {};
  int Words = 2 + In[4] % 4;
  for (int I = 0; I < 5; ++I)
    Password[I] = I < Words ? In[5 + I] : 0;
  for (int Round = 0; Round < 32; ++Round) {
    md5_ctx_t Context;
    md5_init(&Context);
    md5_update(&Context, Digest, 16);
    md5_update(&Context, Password, 4 * Words);
    md5_final(&Context);
    for (int I = 0; I < 4; ++I)
      Digest[I] = Context.h[I];
  }
  for (int I = 0; I < 4; ++I)
    Out[I] = Digest[I];
}
