#include "gpu.h"
#include <boost/math/special_functions/jacobi_zeta.hpp>
#include <boost/math/special_functions/heuman_lambda.hpp>
#include <boost/math/special_functions/ellint_d.hpp>
namespace bm = boost::math;
using T = float;
KERNEL k0(const T *A, const T *X, T *o) {
  int i = TID;
  T a = A[i], x = X[i];
  o[i] = bm::jacobi_zeta(a, x);
}
KERNEL k1(const T *A, const T *X, T *o) {
  int i = TID;
  T a = A[i], x = X[i];
  o[i] = bm::heuman_lambda(a, x);
}
KERNEL k2(const T *A, const T *X, T *o) {
  int i = TID;
  T a = A[i], x = X[i];
  o[i] = bm::ellint_d(a, x);
}
