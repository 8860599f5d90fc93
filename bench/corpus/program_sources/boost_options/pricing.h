// Option prices from Boost.Math's distributions.
#pragma once
#include "portable.h"

struct Option {
  double spot, strike, rate, volatility, years;
};
struct Greeks {
  double price, delta, gamma;
};

BEGIN_DEVICE_CODE
DEVICE void price(const Option &option, Greeks &greeks);
DEVICE double impliedVolatility(Option option, double target);
DEVICE double shock(double probability);
DEVICE double defaultRisk(double shape, double years);
END_DEVICE_CODE
