#include "pricing.h"

DEVICE double impliedVolatility(Option option, double target) {
  for (int step = 0; step < 20; step++) {
    Greeks greeks;
    price(option, greeks);
    double vega = greeks.gamma * option.spot * option.spot * option.volatility *
                  option.years;
    option.volatility -= (greeks.price - target) / vega;
  }
  return option.volatility;
}

void calibrate(Option *options, const double *quotes, int count) {
  forall(count, [=] DEVICE(int i) {
    options[i].volatility = impliedVolatility(options[i], quotes[i]);
  });
}

void stress(const Option *options, const double *draws, double *losses,
            int count) {
  forall(count, [=] DEVICE(int i) {
    Option moved = options[i];
    moved.spot *= 1 + moved.volatility * shock(draws[i]);
    Greeks before, after;
    price(options[i], before);
    price(moved, after);
    losses[i] = (before.price - after.price) *
                defaultRisk(draws[count + i], moved.years);
  });
}
