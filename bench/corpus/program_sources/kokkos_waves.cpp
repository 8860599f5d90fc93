// Complex numbers, random pools and a hash map.
#include <Kokkos_Core.hpp>
#include <Kokkos_Random.hpp>
#include <Kokkos_UnorderedMap.hpp>
using namespace Kokkos;
using Wave = complex<double>;

Wave scatter(View<Wave *> index, View<double *> depth, int layers, int angles) {
  Wave total;
  parallel_reduce(
      angles,
      KOKKOS_LAMBDA(int i, Wave &sum) {
        Wave reflected = 0, sine = double(i) / angles;
        for (int k = layers - 1; k > 0; k--) {
          Wave inner = sqrt(index(k) * index(k) - sine * sine),
               outer = sqrt(index(k - 1) * index(k - 1) - sine * sine);
          Wave face = (outer - inner) / (outer + inner),
               phase = exp(Wave(0, 2) * inner * depth(k));
          reflected =
              (face + reflected * phase) / (1.0 + face * reflected * phase);
        }
        sum += pow(reflected, 2.0) + sin(reflected) * cosh(reflected);
      },
      total);
  return total;
}

void walk(Random_XorShift1024_Pool<> pool, UnorderedMap<int, double> visited,
          View<double *> tally, int walkers) {
  parallel_for(
      walkers, KOKKOS_LAMBDA(int) {
        auto random = pool.get_state();
        double x = random.normal(), y = random.normal();
        while (random.drand() > 0.01)
          x += random.normal(0, 0.1), y += random.normal(0, 0.1);
        pool.free_state(random);
        if (visited.insert(1024 * int(x) + int(y), x * y).success())
          atomic_add(&tally(int(x * x + y * y) % tally.extent(0)), 1.0);
      });
}
