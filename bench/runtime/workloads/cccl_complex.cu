// Thrust's complex functions, which return their parts through pointers.
#include "workload.h"
#include <thrust/complex.h>

WORKLOAD(cccl_complex, 1e-9) {
  thrust::complex<double> Sum(0, 0);
  for (int I = 0; I < 8; ++I) {
    thrust::complex<double> Z(between(0.1, 2.0, In[2 * I]),
                              between(0.1, 1.2, In[2 * I + 1]));
    Sum += thrust::acos(Z) * thrust::log(Z) +
           thrust::tanh(Z) / thrust::sqrt(Z) +
           thrust::asinh(Z) * thrust::exp(-Z) + thrust::acosh(Z);
  }
  Out[0] = Sum.real();
  Out[1] = Sum.imag();
}
