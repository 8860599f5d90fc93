#include "gpu.h"
#include <boost/math/special_functions/airy.hpp>
namespace bm = boost::math;
using T = float;
KERNEL k0(const T *A, const T *X, T *o) {
  int i = TID;
  T a = A[i], x = X[i];
  o[i] = bm::airy_ai(x) * a;
}
KERNEL k1(const T *A, const T *X, T *o) {
  int i = TID;
  T a = A[i], x = X[i];
  o[i] = bm::airy_bi(x) * a;
}
