// A chain of HMAC-SHA1, as in PBKDF2. The context is a local that every call
// takes.
#include "hashcat.h"
#include "inc_hash_sha1.cl"

WORKLOAD(hashcat_hmac) {
  u32 Key[16] = {In[0], In[1], In[2], In[3]};
  u32 Message[16] = {In[4], In[5], In[6], In[7], In[8]};
  sha1_hmac_ctx_t Keyed;
  sha1_hmac_init(&Keyed, Key, 16);
  for (int Round = 0; Round < 16; ++Round) {
    sha1_hmac_ctx_t Context = Keyed;
    sha1_hmac_update(&Context, Message, 20);
    sha1_hmac_final(&Context);
    for (int I = 0; I < 5; ++I)
      Message[I] = Context.opad.h[I];
  }
  for (int I = 0; I < 5; ++I)
    Out[I] = Message[I];
}
