#include "libc_k.h"
#include "src/errno/libc_errno.cpp"
#include "src/math/generic/acos.cpp"
#include "src/math/generic/exp10.cpp"
#include "src/math/generic/remquo.cpp"
#include "src/math/generic/sincos.cpp"
namespace L = LIBC_NAMESPACE;
KERNEL turn(double *p) {
  double s, c, t, u;
  L::sincos(p[TID], &s, &c);
  L::sincos(p[TID + 1], &t, &u);
  p[TID] = L::acos(s * t + c * u);
}
KERNEL decibels(double *p) {
  int octave, step;
  double rest = L::remquo(p[TID], 6, &octave);
  p[TID] = L::exp10(L::remquo(rest, 0.5, &step)) * L::exp10(octave + step);
}
