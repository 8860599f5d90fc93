#include "Checking.h"
#include <algorithm>
#include <cmath>
#include <format>
#include <random>

using namespace bench;

static std::vector<Workload> &getRegistry() {
  static std::vector<Workload> Registry;
  return Registry;
}

Registration::Registration(const Workload &W) { getRegistry().push_back(W); }

const std::vector<Workload> &bench::getWorkloads() { return getRegistry(); }

std::vector<unsigned> bench::makeInput(unsigned Rows) {
  std::vector<unsigned> Input(size_t{Rows} * RowWords);
  std::ranges::generate(Input, std::mt19937(/*seed=*/1));
  return Input;
}

Results bench::computeReference(const Workload &W,
                                const std::vector<unsigned> &Input,
                                unsigned Stride) {
  Results Expected(Input.size() / RowWords / Stride * RowResults);
  for (size_t Row = 0; Row != Expected.size() / RowResults; ++Row)
    W.Reference(&Input[Row * Stride * RowWords], Input.data(),
                &Expected[Row * RowResults]);
  return Expected;
}

static bool isClose(double A, double B, double Relative) {
  return std::isfinite(A) && std::isfinite(B) &&
         std::abs(A - B) <=
             Relative * std::max({1.0, std::abs(A), std::abs(B)});
}

std::string bench::findMismatch(const Results &Expected, const Results &Actual,
                                unsigned Stride, Tolerance Allowed) {
  size_t Rows = Expected.size() / RowResults, BadRows = 0;
  std::string First;
  for (size_t Row = 0; Row != Rows; ++Row) {
    for (size_t Column = 0; Column != RowResults; ++Column) {
      double Want = Expected[Row * RowResults + Column];
      double Got = Actual[Row * Stride * RowResults + Column];
      if (isClose(Want, Got, Allowed.Relative))
        continue;
      if (!BadRows++)
        First = std::format("row {} has {} for {}", Row * Stride, Got, Want);
      break;
    }
  }
  if (static_cast<double>(BadRows) <=
      Allowed.Outliers * static_cast<double>(Rows))
    return "";
  return std::format("{} of {} rows differ; {}", BadRows, Rows, First);
}
