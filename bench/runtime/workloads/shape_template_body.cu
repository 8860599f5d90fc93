// A large templated kernel body that takes its captures by reference.
#include "workload.h"

// Both keep the linkage that a header gives them.
// NOLINTNEXTLINE(misc-use-internal-linkage)
struct Captures {
  const unsigned *Samples;
  float Weights[8], Limit, Sum;
  int Clipped;
};

// NOLINTNEXTLINE(misc-use-internal-linkage)
template <int Taps> DEVICE void filter(Captures &C) {
  float Level = 0;
#pragma unroll
  for (int I = 0; I < Taps; ++I) {
    Level = Level * C.Weights[I % 8] + between(0.0F, 1.0F, C.Samples[I]);
    if (C.Samples[I + 1] % 4 == 0)
      Level = Level < C.Limit ? Level : C.Limit, ++C.Clipped;
    C.Sum += Level;
  }
}

WORKLOAD(shape_template_body, 1e-4) {
  Captures C = {Table + In[8] % 4096, {}, between(0.5F, 1.5F, In[9]), 0, 0};
  for (int I = 0; I < 8; ++I)
    C.Weights[I] = between(0.1F, 0.9F, In[I]);
  filter<256>(C);
  Out[0] = C.Sum, Out[1] = C.Clipped;
}
