// The timings, as tables and as JSON.

#ifndef BENCH_RUNTIME_RUNNER_REPORT_H
#define BENCH_RUNTIME_RUNNER_REPORT_H

#include <map>
#include <ostream>
#include <string>
#include <vector>

namespace bench {

struct Timing {
  explicit Timing(std::vector<double> Milliseconds);

  double Median;
  /// The distance between the quartiles, as a share of the median.
  double Spread;
};

struct Outcome {
  std::string Workload;
  /// By variant. Empty if there is an Error.
  std::map<std::string, Timing> Timings;
  std::string Error;
};

/// Workloads that are summarised together.
struct Group {
  std::string Link;
  bool IsHeldOut;
  /// The variants that "ours" is held against.
  std::vector<std::string> Rivals;
  std::vector<Outcome> Outcomes;
};

struct Report {
  std::string Card;
  std::vector<Group> Groups;

  void printTables(std::ostream &OS) const;
  void printJSON(std::ostream &OS) const;
};

} // namespace bench

#endif // BENCH_RUNTIME_RUNNER_REPORT_H
