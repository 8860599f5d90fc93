// Three small arrays that only short loops index. Each is freed only if all of
// those loops unroll.
#include "workload.h"

static DEVICE unsigned scramble(unsigned X) {
#pragma unroll
  for (unsigned I = 0; I < 8; ++I)
    X = (X ^ X >> 13) * 0x5bd1e995 + I;
  return X;
}

WORKLOAD(shape_small_arrays) {
  unsigned Gates[4][4], Values[4][4], Results[4][4];
  for (int R = 0; R < 4; ++R)
    for (int C = 0; C < 4; ++C)
      Gates[R][C] = In[4 * R + C], Values[R][C] = In[16 + 4 * R + C];
  for (int R = 0; R < 4; ++R)
    for (int C = 0; C < 4; ++C)
      Results[R][C] = Values[C][R] * scramble(Gates[R][C]);
  for (int R = 0; R < 4; ++R)
    Out[R] = Results[R][0] ^ Results[R][1] ^ Results[R][2] ^ Results[R][3];
}
