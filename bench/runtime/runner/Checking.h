// The inputs, and how outputs are held against the host and each other.

#ifndef BENCH_RUNTIME_RUNNER_CHECKING_H
#define BENCH_RUNTIME_RUNNER_CHECKING_H

#include "Workload.h"
#include <string>
#include <vector>

namespace bench {

using Results = std::vector<double>;

const std::vector<Workload> &getWorkloads();

/// The same words on every machine.
std::vector<unsigned> makeInput(unsigned Rows);

/// The host's results for every \p Stride th row.
Results computeReference(const Workload &W, const std::vector<unsigned> &Input,
                         unsigned Stride);

/// Compares every \p Stride th row of \p Actual with the rows of \p Expected.
/// Returns what is wrong, or nothing.
std::string findMismatch(const Results &Expected, const Results &Actual,
                         unsigned Stride, Tolerance Allowed);

} // namespace bench

#endif // BENCH_RUNTIME_RUNNER_CHECKING_H
