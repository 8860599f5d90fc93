// A local that is passed to a call before a trap. Stock leaves the call, and with
// it the local in scratch. The includer defines DEVICE.

struct Range {
  int low, high;
};

DEVICE void complain(struct Range *range, volatile int *log);

#ifndef WITHOUT_COMPLAIN
DEVICE void complain(struct Range *range, volatile int *log) {
#pragma unroll
  for (int i = 1; i <= 8; ++i)
    log[i] = range->low * i + range->high;
  range->low = log[0];
}
#endif

#define CHECK_RANGE(data)                        \
  do {                                           \
    struct Range range = {(data)[0], (data)[1]}; \
    if (range.low > range.high) {                \
      complain(&range, (data));                  \
      __builtin_trap();                          \
    }                                            \
  } while (0)
