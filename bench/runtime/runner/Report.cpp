#include "Report.h"
#include <algorithm>
#include <cmath>
#include <iomanip>
#include <nlohmann/json.hpp>

using namespace bench;

Timing::Timing(std::vector<double> Milliseconds) {
  std::sort(Milliseconds.begin(), Milliseconds.end());
  size_t Count = Milliseconds.size();
  Median = Milliseconds[Count / 2];
  Spread = (Milliseconds[3 * Count / 4] - Milliseconds[Count / 4]) / Median;
}

static double getSpeedUp(const Outcome &O, const std::string &Rival) {
  return O.Timings.at(Rival).Median / O.Timings.at("ours").Median;
}

std::map<std::string, double> Report::getMeanSpeedUps() const {
  std::map<std::string, double> Means;
  auto IsTimed = [](const Outcome &O) { return O.Error.empty(); };
  double Count = std::count_if(Outcomes.begin(), Outcomes.end(), IsTimed);
  for (const Outcome &O : Outcomes)
    for (const std::string &Rival : Rivals)
      if (IsTimed(O))
        Means.try_emplace(Rival, 1).first->second *=
            std::pow(getSpeedUp(O, Rival), 1 / Count);
  return Means;
}

void Report::printTable(std::ostream &OS) const {
  auto Label = [&](const std::string &Text) -> std::ostream & {
    return OS << '\n' << std::left << std::setw(22) << Text << std::right;
  };
  auto Cell = [&](const auto &Value) { OS << std::setw(12) << Value; };
  OS << std::fixed << std::setprecision(2) << "Our speed-up on " << Card;
  Label("workload");
  Cell("ours, ms");
  std::for_each(Rivals.begin(), Rivals.end(), Cell);
  Cell("spread, %");
  for (const Outcome &O : Outcomes) {
    Label(O.Workload);
    if (!O.Error.empty()) {
      OS << "not timed: " << O.Error;
      continue;
    }
    Cell(O.Timings.at("ours").Median);
    for (const std::string &Rival : Rivals)
      Cell(getSpeedUp(O, Rival));
    double Widest = 0;
    for (const auto &[Variant, Time] : O.Timings)
      Widest = std::max(Widest, Time.Spread);
    Cell(100 * Widest);
  }
  if (std::map<std::string, double> Means = getMeanSpeedUps(); !Means.empty()) {
    Label("geometric mean");
    Cell("");
    for (const std::string &Rival : Rivals)
      Cell(Means[Rival]);
  }
  OS << '\n';
}

void Report::printJSON(std::ostream &OS) const {
  nlohmann::json Root = {{"card", Card}, {"mean_speed_up", getMeanSpeedUps()}};
  for (const Outcome &O : Outcomes) {
    nlohmann::json &Entry = Root["workloads"][O.Workload];
    if (!O.Error.empty())
      Entry["error"] = O.Error;
    for (const auto &[Variant, Time] : O.Timings)
      Entry[Variant] = {{"median_ms", Time.Median},
                        {"spread", Time.Spread},
                        {"our_speed_up", getSpeedUp(O, Variant)}};
  }
  OS << Root.dump(2) << '\n';
}
