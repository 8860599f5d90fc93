#include "gpu.h"
#include <thrust/complex.h>
#include <thrust/random.h>
using C = thrust::complex<double>;
KERNEL phase(C *p, int skip) {
  thrust::ranlux48 engine(TID);
  engine.discard(skip);
  thrust::uniform_real_distribution<double> angle(0, 6.28);
  p[TID] *=
      thrust::polar(1.0, angle(engine)) + thrust::polar(.5, angle(engine));
}
KERNEL reflect(C *p) {
  C z = p[TID];
  p[TID] = thrust::cosh(z) / thrust::sinh(z) + thrust::tan(thrust::log10(z));
}
