// KeePass's key stretching. Inlining moves the key schedule from the stack into
// registers, which costs occupancy, so more inlining may lose.
#include "hashcat.h"
#include "inc_cipher_aes.cl"

WORKLOAD(hashcat_aes) {
#ifdef ON_GPU
  __shared__ u32 T0[256], T1[256], T2[256], T3[256], T4[256];
  for (unsigned I = threadIdx.x; I < 256; I += blockDim.x) {
    T0[I] = te0[I], T1[I] = te1[I], T2[I] = te2[I];
    T3[I] = te3[I], T4[I] = te4[I];
  }
  __syncthreads();
#else
  u32 *T0 = te0, *T1 = te1, *T2 = te2, *T3 = te3, *T4 = te4;
#endif
  u32 Key[8], Low[4], High[4], Schedule[60];
  for (int I = 0; I < 8; ++I)
    Key[I] = In[I];
  for (int I = 0; I < 4; ++I)
    Low[I] = In[8 + I], High[I] = In[12 + I];
  AES256_set_encrypt_key(Schedule, Key, T0, T1, T2, T3);
  for (int Round = 0; Round < 16; ++Round) {
    AES256_encrypt(Schedule, Low, Low, T0, T1, T2, T3, T4);
    AES256_encrypt(Schedule, High, High, T0, T1, T2, T3, T4);
  }
  for (int I = 0; I < 4; ++I)
    Out[I] = Low[I], Out[4 + I] = High[I];
}
