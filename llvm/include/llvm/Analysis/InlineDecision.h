//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Applies a target's InliningPreferences to one call on behalf of the cost
/// analysis, and keeps the figures that explain the outcome.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_ANALYSIS_INLINEDECISION_H
#define LLVM_ANALYSIS_INLINEDECISION_H

#include "llvm/Analysis/InlineCost.h"
#include "llvm/Analysis/InliningPreferences.h"
#include "llvm/Support/Compiler.h"
#include <optional>

namespace llvm {

class BasicBlock;
class DiagnosticInfoOptimizationBase;

/// The cost analysis calls the methods in the order in which they stand here.
class InlineDecision {
public:
  enum class Limit { None, Blocks, Instructions, Copies };

  /// The rule that raises the threshold of a call which runs often.
  static constexpr StringLiteral HotSite = "HotSite";

  explicit InlineDecision(InlineFacts &Facts) : Facts(Facts) {}

  InlineFacts &getFacts() const { return Facts; }
  const InliningPreferences &getPreferences() const { return Prefs; }
  Limit getExceededLimit() const { return Exceeded; }

  /// Returns false if the target has no preferences. Then nothing else up to
  /// finish() may be called.
  LLVM_ABI bool consultTarget(CallBase &Call, Function &Callee,
                              const TargetTransformInfo &TTI);

  /// The outcome, if it does not depend on the cost.
  LLVM_ABI std::optional<InlineCost> decideWithoutCost();

  /// Notes that the rule \p Name has brought the threshold to \p Threshold.
  LLVM_ABI void noteThreshold(StringRef Name, int64_t Threshold);

  /// The threshold noted last, with the target's bonuses and multiplier.
  LLVM_ABI int applyPreferences();

  /// What the target takes off the cost, and adds to it.
  LLVM_ABI int getLastCallBonus() const;
  LLVM_ABI int64_t getPrices() const;

  LLVM_ABI void addLiveBlock(const BasicBlock &BB);
  bool exceedsBlockLimit() const { return LiveBlocks > MaxLiveBlocks; }

  /// Holds the outcome of the cost analysis against the target's limits.
  /// \p Folded is the number of live instructions that fold to constants.
  LLVM_ABI InlineCost finish(const InlineCost &Cost, int Threshold,
                             uint64_t Folded);

  /// Sees to it that the callee outlives this call, if another file may count
  /// on that.
  LLVM_ABI void prepareInlining(const InlineCost &Outcome) const;

  /// Tells the facts that the call was inlined.
  LLVM_ABI void recordInlining(const Function &Caller,
                               const Function &Callee) const;

  /// Appends the figures behind the outcome to \p Remark.
  LLVM_ABI void explain(DiagnosticInfoOptimizationBase &Remark) const;

private:
  int scale(int64_t Amount) const;
  bool fitsInstructionLimit(uint64_t Instructions);
  void explainLimit(DiagnosticInfoOptimizationBase &Remark) const;
  void explainThreshold(DiagnosticInfoOptimizationBase &Remark,
                        int Threshold) const;

  InlineFacts &Facts;
  /// Set once the target has stated its preferences.
  Function *Caller = nullptr;
  Function *Callee = nullptr;
  InliningPreferences Prefs;

  SmallVector<InlineTerm, 8> Terms;
  int64_t Unscaled = 0;
  /// What it would be with none of the target's bonuses.
  int PlainThreshold = 0;
  std::optional<int> FinalThreshold;

  uint64_t CallerBlocks = 0;
  uint64_t CallerInstructions = 0;
  uint64_t MaxLiveBlocks = UINT64_MAX;
  uint64_t LiveBlocks = 0;
  uint64_t LiveInstructions = 0;
  uint64_t Growth = 0;
  int CostPerCopy = 0;
  /// The part of the threshold that a call has for being hot by an estimate.
  int GuessedHeat = 0;
  Limit Exceeded = Limit::None;
  bool IsRefused = false;
};

} // namespace llvm

#endif // LLVM_ANALYSIS_INLINEDECISION_H
