#include "Report.h"
#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <print>

using namespace bench;

static double getMedian(const std::vector<double> &Sorted) {
  return (Sorted[(Sorted.size() - 1) / 2] + Sorted[Sorted.size() / 2]) / 2;
}

Timing::Timing(std::vector<double> Milliseconds) {
  std::ranges::sort(Milliseconds);
  size_t Count = Milliseconds.size();
  Median = getMedian(Milliseconds);
  Spread = (Milliseconds[3 * Count / 4] - Milliseconds[Count / 4]) / Median;
}

static double getSpeedUp(const Outcome &O, const std::string &Rival) {
  return O.Timings.at(Rival).Median / O.Timings.at("ours").Median;
}

/// Our speed-up by statistic and then by rival. Empty if nothing was timed.
static std::map<std::string, std::map<std::string, double>>
summarise(const Group &G) {
  std::map<std::string, std::map<std::string, double>> Summary;
  for (const std::string &Rival : G.Rivals) {
    std::vector<double> SpeedUps;
    for (const Outcome &O : G.Outcomes)
      if (O.Error.empty())
        SpeedUps.push_back(getSpeedUp(O, Rival));
    if (SpeedUps.empty())
      break;
    std::ranges::sort(SpeedUps);
    double Logarithms = 0;
    for (double SpeedUp : SpeedUps)
      Logarithms += std::log(SpeedUp);
    Summary["geometric mean"][Rival] =
        std::exp(Logarithms / static_cast<double>(SpeedUps.size()));
    Summary["median"][Rival] = getMedian(SpeedUps);
    Summary["worst"][Rival] = SpeedUps.front();
  }
  return Summary;
}

static void printTable(std::ostream &OS, const Group &G) {
  auto Label = [&](const std::string &Text) {
    std::print(OS, "\n| {:<20} |", Text);
  };
  auto Cell = [&](const std::string &Text) {
    std::print(OS, "{:>16} |", Text);
  };
  auto Figure = [&](double Value) { Cell(std::format("{:.2f}", Value)); };
  std::println(OS, "\n{}, {}:", G.Link,
               G.IsHeldOut ? "not tuned on" : "tuned on");
  Label("workload");
  Cell("ours, ms");
  for (const std::string &Rival : G.Rivals)
    Cell("over " + Rival);
  Cell("spread, %");
  Label("---");
  for (size_t Column = 0; Column != G.Rivals.size() + 2; ++Column)
    Cell("---");
  for (const Outcome &O : G.Outcomes) {
    Label(O.Workload);
    if (!O.Error.empty()) {
      Cell(" not timed: " + O.Error);
      continue;
    }
    Figure(O.Timings.at("ours").Median);
    for (const std::string &Rival : G.Rivals)
      Figure(getSpeedUp(O, Rival));
    double Widest = 0;
    for (const auto &[Variant, Time] : O.Timings)
      Widest = std::max(Widest, Time.Spread);
    Figure(100 * Widest);
  }
  for (const auto &[Statistic, ByRival] : summarise(G)) {
    Label("**" + Statistic + "**");
    Cell("");
    for (const std::string &Rival : G.Rivals)
      Figure(ByRival.at(Rival));
    Cell("");
  }
  OS << '\n';
}

void Report::printTables(std::ostream &OS) const {
  std::println(OS, "Our speed-up on {}", Card);
  for (const Group &G : Groups)
    if (!G.Outcomes.empty())
      printTable(OS, G);
}

void Report::printJSON(std::ostream &OS) const {
  nlohmann::json Root = {{"card", Card}};
  for (const Group &G : Groups) {
    nlohmann::json &Link = Root["links"][G.Link];
    Link[G.IsHeldOut ? "not_tuned_on" : "tuned_on"] = summarise(G);
    for (const Outcome &O : G.Outcomes) {
      nlohmann::json &Entry = Link["workloads"][O.Workload];
      if (!O.Error.empty())
        Entry["error"] = O.Error;
      for (const auto &[Variant, Time] : O.Timings)
        Entry[Variant] = {{"median_ms", Time.Median},
                          {"spread", Time.Spread},
                          {"our_speed_up", getSpeedUp(O, Variant)}};
    }
  }
  OS << Root.dump(2) << '\n';
}
