#include "gpu.h"
#include <boost/math/special_functions/erf.hpp>
#include <boost/math/special_functions/expint.hpp>
#include <boost/math/special_functions/digamma.hpp>
namespace bm = boost::math;
using T = double;
KERNEL k0(const T *A, const T *X, T *o) {
  int i = TID;
  T a = A[i], x = X[i];
  o[i] = bm::erf_inv(x) + bm::erfc_inv(a);
}
KERNEL k1(const T *A, const T *X, T *o) {
  int i = TID;
  T a = A[i], x = X[i];
  o[i] = bm::expint(x) * bm::expint(int(a), x);
}
KERNEL k2(const T *A, const T *X, T *o) {
  int i = TID;
  T a = A[i], x = X[i];
  o[i] = bm::digamma(x) - bm::digamma(a);
}
