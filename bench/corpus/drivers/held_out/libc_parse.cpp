#include "libc_k.h"
#include "src/errno/libc_errno.cpp"
#include "src/stdlib/atoi.cpp"
#include "src/stdlib/strtof.cpp"
#include "src/string/strcspn.cpp"
#include "src/string/strstr.cpp"
namespace L = LIBC_NAMESPACE;
KERNEL vertex(char **lines, float *o) {
  char *p = L::strstr(lines[TID], "v ") + 2;
  o[3 * TID] = L::strtof(p, &p);
  o[3 * TID + 1] = L::strtof(p, &p);
  o[3 * TID + 2] = L::strtof(p, &p);
}
KERNEL face(char **lines, int *o) {
  char *p = lines[TID];
  o[TID] = L::atoi(p) - L::atoi(p + L::strcspn(p, "/ ") + 1);
}
