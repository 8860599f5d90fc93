#include "pricing.h"
#include <boost/math/distributions/normal.hpp>
#include <boost/math/special_functions/expint.hpp>

namespace bm = boost::math;
namespace bp = bm::policies;
using Quiet =
    bp::policy<bp::domain_error<bp::ignore_error>,
               bp::pole_error<bp::ignore_error>,
               bp::overflow_error<bp::ignore_error>,
               bp::evaluation_error<bp::ignore_error>,
               bp::rounding_error<bp::ignore_error>, bp::promote_double<false>>;
using Normal = bm::normal_distribution<double, Quiet>;

DEVICE void price(const Option &o, Greeks &greeks) {
  Normal normal;
  double spread = o.volatility * sqrt(o.years);
  double d = (log(o.spot / o.strike) + o.rate * o.years) / spread + spread / 2;
  greeks.delta = cdf(normal, d);
  greeks.gamma = pdf(normal, d) / (o.spot * spread);
  greeks.price = o.spot * greeks.delta -
                 o.strike * exp(-o.rate * o.years) * cdf(normal, d - spread);
}

DEVICE double shock(double probability) {
  return quantile(Normal(), probability);
}

DEVICE double defaultRisk(double shape, double years) {
  return bm::expint(2, shape * years, Quiet());
}
