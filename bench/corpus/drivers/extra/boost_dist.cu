#include "gpu.h"
#include <boost/math/distributions/chi_squared.hpp>
#include <boost/math/distributions/weibull.hpp>
#include <boost/math/distributions/poisson.hpp>
namespace bm = boost::math;
using T = double;
KERNEL k0(const T *A, const T *X, T *o) {
  int i = TID;
  T a = A[i], x = X[i];
  o[i] = cdf(bm::chi_squared_distribution<T>(a), x);
}
KERNEL k1(const T *A, const T *X, T *o) {
  int i = TID;
  T a = A[i], x = X[i];
  o[i] = skewness(bm::weibull_distribution<T>(a, x));
}
KERNEL k2(const T *A, const T *X, T *o) {
  int i = TID;
  T a = A[i], x = X[i];
  o[i] = pdf(bm::poisson_distribution<T>(a), x);
}
