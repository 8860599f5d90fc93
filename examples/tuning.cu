// The example of docs/tuning.md. It needs no header, and compiles as CUDA and
// as HIP.

struct Cursor {
  int position, sum;
};

static __attribute__((device)) void scan(Cursor &cursor, const int *marks,
                                         int *sums) {
#pragma unroll
  for (int i = 0; i < 32; ++i)
    if (marks[cursor.position + i] > 0)
      sums[cursor.position++] = cursor.sum += i;
}

#define TWICE(call) call, call

extern "C" __attribute__((global)) void tally(const int *marks, int *sums,
                                              Cursor *saved) {
  Cursor cursor = {marks[0], 0};
  TWICE(TWICE(TWICE(TWICE(TWICE(scan(cursor, marks, sums))))));
  scan(*saved, marks, sums);
  sums[0] = cursor.sum;
}
