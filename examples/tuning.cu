// The example of docs/model.md and docs/tuning.md. It needs no header, and
// compiles as CUDA and as HIP.

struct Cursor {
  int position, sums[2];
};

static __attribute__((device)) void scan(Cursor &cursor, int side,
                                         const int *marks, int *out) {
#pragma unroll
  for (int i = 0; i < 32; ++i)
    if (marks[cursor.position + i] > 0)
      out[cursor.position++] = cursor.sums[side] += i;
}

#define TWICE(calls) (calls, calls)
#define BOTH (scan(cursor, 0, marks, out), scan(cursor, 1, marks, out))

extern "C" __attribute__((global)) void tally(const int *marks, int *out) {
  Cursor cursor = {marks[0], {0, 0}};
  TWICE(TWICE(TWICE(TWICE(BOTH))));
  out[0] = cursor.sums[0] - cursor.sums[1];
}
