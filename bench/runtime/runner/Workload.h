// What the kernels, their host references and the runner agree on.

#ifndef BENCH_RUNTIME_RUNNER_WORKLOAD_H
#define BENCH_RUNTIME_RUNNER_WORKLOAD_H

namespace bench {

constexpr unsigned BlockThreads = 128;
constexpr unsigned RowWords = 32;
constexpr unsigned RowResults = 8;
/// Workloads may read this many words from the start of the input.
constexpr unsigned TableWords = 1 << 15;

struct Tolerance {
  /// Of the larger value, or of 1 if both are smaller.
  double Relative = 0;
  /// The share of rows that may be further off.
  double Outliers = 0;
};

struct Workload {
  const char *Name;
  void (*Reference)(const unsigned *In, const unsigned *Table, double *Out);
  /// The defaults must not be tuned on it.
  bool IsHeldOut;
  Tolerance Allowed;
};

/// Adds a workload to the list while the program starts.
struct Registration {
  explicit Registration(const Workload &W);
};

} // namespace bench

#endif // BENCH_RUNTIME_RUNNER_WORKLOAD_H
