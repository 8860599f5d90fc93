#include "gpu.h"
#include <thrust/binary_search.h>
#include <thrust/complex.h>
#include <thrust/execution_policy.h>
#include <thrust/random.h>
#include <thrust/set_operations.h>
#include <thrust/sort.h>
KERNEL common(int *a, int *b, int *o, int n) {
  int *x = a + n * TID, *y = b + n * TID;
  thrust::sort(thrust::seq, x, x + n, [](int l, int r) { return l < r; });
  thrust::set_intersection(thrust::seq, x, x + n, y, y + n, o + n * TID);
}
KERNEL walk(thrust::complex<float> *p, int n) {
  thrust::taus88 engine(TID);
  thrust::uniform_real_distribution<float> step;
  thrust::complex<float> z = p[TID];
  for (int j = 0; j < n; j++)
    z = thrust::atan(z + step(engine)) * thrust::asin(z) + thrust::atanh(z);
  p[TID] = z;
}
