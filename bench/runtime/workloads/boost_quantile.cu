// A gamma quantile: Newton's method around a large function with many
// constants.
#include "workload.h"
#include <boost/math/distributions/gamma.hpp>

WORKLOAD(boost_quantile, 1e-7) {
  boost::math::gamma_distribution<double> Gamma(between(0.5, 12.0, In[0]));
  Out[0] = quantile(Gamma, between(0.01, 0.99, In[1]));
}
