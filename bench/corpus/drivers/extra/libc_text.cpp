#include "libc_k.h"
#include "src/errno/libc_errno.cpp"
#include "src/stdlib/atof.cpp"
#include "src/stdlib/qsort_r.cpp"
#include "src/stdlib/strtoull.cpp"
#include "src/string/strspn.cpp"
#include "src/string/strtok_r.cpp"
namespace L = LIBC_NAMESPACE;
static int byValue(const void *a, const void *b, void *) {
  double x = L::atof(*(char *const *)a), y = L::atof(*(char *const *)b);
  return (x > y) - (x < y);
}
KERNEL order(char **s, int n) {
  L::qsort_r(s + n * TID, n, sizeof *s, byValue, nullptr);
}
KERNEL fields(char **s, unsigned long long *o) {
  char *rest;
  for (char *f = L::strtok_r(s[TID], ",;", &rest); f;
       f = L::strtok_r(nullptr, ",;", &rest))
    o[TID] += L::strtoull(f + L::strspn(f, " \t"), nullptr, 0);
}
