// Several wide states that one helper multiplies. Together they outgrow the
// registers, so copies of the helper may only turn locals into spills.
#include "workload.h"

namespace {
struct State {
  unsigned long long Lanes[24];
};
} // namespace

static DEVICE void multiply(const State &A, const State &B, State &Product) {
#pragma unroll
  for (int I = 0; I < 24; ++I) {
    unsigned long long X = A.Lanes[I] * B.Lanes[(I + 1) % 24] + I;
#pragma unroll
    for (int Step = 0; Step < 10; ++Step)
      X = (X ^ X >> 31) * 0x9e3779b97f4a7c15;
    Product.Lanes[I] = X ^ X >> 29;
  }
}

WORKLOAD(shape_wide_state) {
  State S[6];
  for (int I = 0; I < 24; ++I)
    S[0].Lanes[I] = In[I];
  for (unsigned Round = 0, Rounds = 4 + Table[0] % 2; Round < Rounds; ++Round) {
    multiply(S[0], S[0], S[1]), multiply(S[1], S[0], S[2]);
    multiply(S[2], S[1], S[3]), multiply(S[3], S[2], S[4]);
    multiply(S[4], S[0], S[5]), multiply(S[5], S[1], S[0]);
    multiply(S[0], S[2], S[1]), multiply(S[1], S[3], S[2]);
    multiply(S[2], S[4], S[0]);
  }
  Out[0] = S[0].Lanes[0] >> 32, Out[1] = S[0].Lanes[23] >> 32;
}
