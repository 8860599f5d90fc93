// Bessel functions of real order: a deep tree of templates that pass tags.
#include "workload.h"
#include <boost/math/special_functions/bessel.hpp>

WORKLOAD(boost_bessel, 1e-8) {
  double Order = between(0.1, 6.0, In[0]), X = between(0.5, 20.0, In[1]);
  Out[0] = boost::math::cyl_bessel_k(Order, X);
  Out[1] = boost::math::cyl_bessel_i(Order, X);
}
