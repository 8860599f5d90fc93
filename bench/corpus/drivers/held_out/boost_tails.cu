#include "gpu.h"
#include <boost/math/distributions/inverse_gamma.hpp>
#include <boost/math/distributions/lognormal.hpp>
#include <boost/math/distributions/landau.hpp>
namespace bm = boost::math;
using T = double;
KERNEL k0(const T *A, const T *X, T *o) {
  int i = TID;
  T a = A[i], x = X[i];
  o[i] = cdf(bm::inverse_gamma_distribution<T>(a), x);
}
KERNEL k1(const T *A, const T *X, T *o) {
  int i = TID;
  T a = A[i], x = X[i];
  o[i] = quantile(bm::lognormal_distribution<T>(a), x);
}
KERNEL k2(const T *A, const T *X, T *o) {
  int i = TID;
  T a = A[i], x = X[i];
  o[i] = cdf(bm::landau_distribution<T>(a), x);
}
