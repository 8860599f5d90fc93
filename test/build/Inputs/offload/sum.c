#include <omp.h>
#include <stdio.h>

int term(int i);
#pragma omp declare target(term)

int main(void) {
  int sum = 0, on_host = 1;
#pragma omp target teams distribute parallel for reduction(+ : sum) \
    map(from : on_host)
  for (int i = 1; i <= 10; ++i) {
    sum += term(i);
    if (i == 1)
      on_host = omp_is_initial_device();
  }
  printf("%d on the %s\n", sum, on_host ? "host" : "device");
}
