#include <cstdio>
#include <new>

int main() {
  int *Sum = new (std::nothrow) int(0);
#pragma omp parallel for reduction(+ : Sum[ : 1])
  for (int I = 1; I <= 10; ++I)
    Sum[0] += I;
#if defined(_LIBCPP_VERSION)
  std::printf("libc++ ");
#elif defined(_OPENMP)
  std::printf("OpenMP ");
#endif
  std::printf("%d\n", *Sum);
  delete Sum;
}
