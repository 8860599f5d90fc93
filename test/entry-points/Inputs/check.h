// A local that is passed to a call before a trap. Stock leaves the call, and with
// it the local in scratch. The includer defines DEVICE.

#define COPY(i) log[i] = range->low * i + range->high;

struct Range {
  int low, high;
};

DEVICE void complain(struct Range *range, volatile int *log);

#ifndef WITHOUT_COMPLAIN
DEVICE void complain(struct Range *range, volatile int *log) {
  COPY(1)
  COPY(2)
  COPY(3) COPY(4) COPY(5) COPY(6) COPY(7) COPY(8);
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
