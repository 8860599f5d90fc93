// Views under range, tiled and team policies, with reductions and a scan.
#include <Kokkos_Core.hpp>
using namespace Kokkos;
using Field = View<double ***>;

void diffuse(Field next, Field now, int n) {
  parallel_for(
      MDRangePolicy<Rank<3>>({1, 1, 1}, {n - 1, n - 1, n - 1}),
      KOKKOS_LAMBDA(int i, int j, int k) {
        double around = now(i - 1, j, k) + now(i + 1, j, k) + now(i, j - 1, k) +
                        now(i, j + 1, k);
        next(i, j, k) = 0.4 * now(i, j, k) +
                        0.1 * (around + now(i, j, k - 1) + now(i, j, k + 1));
      });
}

double hottest(Field field, int n) {
  using Where = MaxLoc<double, int>;
  Where::value_type found;
  parallel_reduce(
      n,
      KOKKOS_LAMBDA(int i, Where::value_type &best) {
        auto row = subview(field, i, ALL, 0);
        for (int j = 0; j < n; j++)
          if (row(j) > best.val)
            best.val = row(j), best.loc = i;
      },
      Where(found));
  return found.val;
}

void layerEnergy(View<double *> energy, Field field, int n) {
  using Team = TeamPolicy<>::member_type;
  parallel_for(
      TeamPolicy<>(n, AUTO), KOKKOS_LAMBDA(const Team &team) {
        double sum = 0;
        int i = team.league_rank();
        parallel_reduce(
            TeamThreadRange(team, n * n),
            [&](int at, double &part) { part += field(i, at / n, at % n); },
            sum);
        single(PerTeam(team), [&] { energy(i) = sum; });
      });
  parallel_scan(
      n, KOKKOS_LAMBDA(int i, double &sum, bool last) {
        sum += energy(i);
        if (last)
          energy(i) = sum;
      });
}
