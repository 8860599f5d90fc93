#include "gpu.h"
#include <boost/math/special_functions/gamma.hpp>
#include <boost/math/special_functions/trigamma.hpp>
namespace bm = boost::math;
using T = double;
KERNEL k0(const T *A, const T *X, T *o) {
  int i = TID;
  T a = A[i], x = X[i];
  o[i] = bm::tgamma_ratio(a, x);
}
KERNEL k1(const T *A, const T *X, T *o) {
  int i = TID;
  T a = A[i], x = X[i];
  o[i] = bm::gamma_p_derivative(a, x);
}
KERNEL k2(const T *A, const T *X, T *o) {
  int i = TID;
  T a = A[i], x = X[i];
  o[i] = bm::trigamma(x) + bm::tgamma1pm1(a);
}
