// Functions built on Carlson's elliptic integrals. Held out: do not tune on it.
#include "workload.h"
#include <boost/math/special_functions/heuman_lambda.hpp>
#include <boost/math/special_functions/jacobi_zeta.hpp>

HELD_OUT_WORKLOAD(boost_elliptic, 1e-8) {
  double Modulus = between(0.1, 0.9, In[0]), Angle = between(0.1, 1.5, In[1]);
  Out[0] = boost::math::jacobi_zeta(Modulus, Angle);
  Out[1] = boost::math::heuman_lambda(Modulus, Angle);
}
