#include "libc_k.h"
#include "src/errno/libc_errno.cpp"
#include "src/math/generic/cbrt.cpp"
#include "src/math/generic/fmod.cpp"
#include "src/math/generic/hypot.cpp"
#include "src/math/generic/tan.cpp"
namespace L = LIBC_NAMESPACE;
KERNEL polar(double *p) {
  double *q = p + 3 * TID;
  q[0] = L::hypot(L::hypot(q[0], q[1]), q[2]) * L::tan(L::fmod(q[1], q[2]));
}
KERNEL roots(double *p) {
  double x = p[TID];
  p[TID] = L::cbrt(L::tan(x)) + L::fmod(L::cbrt(x), L::tan(x + 1));
}
