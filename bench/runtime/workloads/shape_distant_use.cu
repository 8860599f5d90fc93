// Rotations whose results are used only at the end. Each sine has branches, and
// work that sinks past them keeps its inputs in registers.
#include "workload.h"
#include <cmath>

WORKLOAD(shape_distant_use, 1e-9) {
  double Along = 0, Across = 0;
#pragma unroll
  for (int I = 0; I < 12; ++I) {
    double Angle = between(-3.0, 3.0, In[I]);
    double Sine = sin(Angle), Cosine = cos(Angle);
    double Turned = (Along + 1) * Cosine - Across * Sine;
    Across = (Along + 1) * Sine + Across * Cosine;
    Along = Turned;
  }
  Out[0] = Along, Out[1] = Across;
}
