//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "llvm/Analysis/InlineDecision.h"
#include "llvm/Analysis/InlineFacts.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using NV = DiagnosticInfoOptimizationBase::Argument;

static uint64_t subtractOrZero(uint64_t A, uint64_t B) {
  return A - std::min(A, B);
}

static bool canDuplicate(const Function &F) {
  return none_of(instructions(F), [](const Instruction &I) {
    const auto *Call = dyn_cast<CallBase>(&I);
    return Call && Call->cannotDuplicate();
  });
}

bool InlineDecision::consultTarget(CallBase &Call, Function &Callee,
                                   const TargetTransformInfo &TTI) {
  if (Callee.isDeclaration() ||
      !TTI.getInliningPreferences({Call, Callee, TTI, Facts}, Prefs))
    return false;
  Caller = Call.getCaller();
  this->Callee = &Callee;

  uint64_t CalleeBlocks = Facts.getSize(Callee).Blocks;
  if (Prefs.MaxBlocks && CalleeBlocks > 1) {
    // The callee's entry joins the block of the call, so one block always fits.
    CallerBlocks =
        Facts.getSizeBound(*Caller, &InlineFacts::Size::Blocks,
                           subtractOrZero(Prefs.MaxBlocks, CalleeBlocks - 1));
    MaxLiveBlocks = SaturatingAdd<uint64_t>(
        subtractOrZero(Prefs.MaxBlocks, CallerBlocks), 1);
  }
  return true;
}

bool InlineDecision::fitsInstructionLimit(uint64_t Instructions) {
  // The call and the return go.
  Growth = subtractOrZero(Instructions, 2);
  if (!Growth || !Prefs.MaxInstructions)
    return true;
  uint64_t Enough =
      subtractOrZero(Prefs.MaxInstructions, Growth * Prefs.SitesInCaller);
  CallerInstructions =
      Facts.getSizeBound(*Caller, &InlineFacts::Size::Instructions, Enough);
  return CallerInstructions <= Enough;
}

std::optional<InlineCost> InlineDecision::decideWithoutCost() {
  if (Prefs.DeferReason)
    return InlineCost::getNever(Prefs.DeferReason);
  if (Prefs.ForceReason &&
      fitsInstructionLimit(Facts.getSize(*Callee).Instructions) &&
      isInlineViable(*Callee).isSuccess() && canDuplicate(*Callee))
    return InlineCost::getAlways(Prefs.ForceReason);
  return std::nullopt;
}

void InlineDecision::noteThreshold(StringRef Name, int64_t Threshold) {
  if (Terms.empty() || Threshold != Unscaled)
    Terms.push_back({Name, Threshold - Unscaled});
  Unscaled = Threshold;
}

int InlineDecision::scale(int64_t Amount) const {
  return static_cast<int>(std::clamp<double>(
      static_cast<double>(Amount) * Prefs.Multiplier, INT_MIN, INT_MAX));
}

int InlineDecision::applyPreferences() {
  for (const InlineThresholdTerm &Bonus : Prefs.Bonuses)
    noteThreshold(Bonus.Name, Unscaled + Bonus.Amount);
  return scale(Unscaled);
}

int InlineDecision::getLastCallBonus() const {
  return Prefs.IsLastCall ? scale(Prefs.LastCallBonus) : 0;
}

void InlineDecision::addLiveBlock(const BasicBlock &BB) {
  ++LiveBlocks;
  LiveInstructions += BB.size();
}

InlineCost InlineDecision::finish(const InlineCost &Cost, uint64_t Folded) {
  if (Cost.isVariable())
    FinalThreshold = Cost.getThreshold();
  if (exceedsBlockLimit()) {
    Exceeded = Limit::Blocks;
    return InlineCost::getNever("max number of bb exceeded");
  }
  if (!Cost)
    return Cost;
  if (!fitsInstructionLimit(subtractOrZero(LiveInstructions, Folded))) {
    Exceeded = Limit::Instructions;
    return InlineCost::getNever("growth budget exceeded");
  }
  // A saturated threshold stands for any larger one.
  if (Prefs.MaxCopiesAtThreshold && Prefs.Copies > Prefs.MaxCopiesAtThreshold &&
      Cost.isVariable() && Cost.getThreshold() != INT_MAX &&
      int64_t{Cost.getCost()} * Prefs.Copies >
          int64_t{Cost.getThreshold()} * Prefs.MaxCopiesAtThreshold) {
    Exceeded = Limit::Copies;
    return InlineCost::getNever("too many copies");
  }
  return Cost;
}

void InlineDecision::recordInlining(const Function &Caller,
                                    const Function &Callee) const {
  Facts.recordInlining(Caller, Callee, /*IsExempt=*/!Prefs.MaxInstructions);
}

void InlineDecision::explainThreshold(
    DiagnosticInfoOptimizationBase &Remark) const {
}

void InlineDecision::explain(DiagnosticInfoOptimizationBase &Remark) const {
}
