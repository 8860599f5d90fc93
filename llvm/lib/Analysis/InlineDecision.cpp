//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "llvm/Analysis/InlineDecision.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/InlineFacts.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Support/Format.h"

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
  assert(Prefs.Sites && "The call itself is a site");
  Caller = Call.getCaller();
  this->Callee = &Callee;

  uint64_t CalleeBlocks = Facts.getSize(Callee).Blocks;
  if (Prefs.MaxBlocks && CalleeBlocks > 1) {
    // The callee's entry joins the block of the call, so one block always fits.
    uint64_t Wanted = (CalleeBlocks - 1) * Prefs.Sites;
    CallerBlocks = Facts.getSizeBound(*Caller, &InlineFacts::Size::Blocks,
                                      subtractOrZero(Prefs.MaxBlocks, Wanted));
    MaxLiveBlocks =
        subtractOrZero(Prefs.MaxBlocks, CallerBlocks) / Prefs.Sites + 1;
  }
  return true;
}

bool InlineDecision::fitsInstructionLimit(uint64_t Instructions) {
  // The call and the return go.
  Growth = subtractOrZero(Instructions, 2);
  if (!Growth || !Prefs.MaxInstructions)
    return true;
  uint64_t Enough = subtractOrZero(Prefs.MaxInstructions, Growth * Prefs.Sites);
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
  if (Name == HotSite && !Caller->hasProfileData())
    GuessedHeat = scale(Threshold - Unscaled);
  Unscaled = Threshold;
}

int InlineDecision::scale(int64_t Amount) const {
  return static_cast<int>(std::clamp<double>(
      static_cast<double>(Amount) * Prefs.Multiplier, INT_MIN, INT_MAX));
}

int InlineDecision::applyPreferences() {
  // Even after a penalty, a callee that folds away at this site should go.
  constexpr int64_t ColdThreshold = 45;
  PlainThreshold = scale(Unscaled);
  for (const InlineTerm &Bonus : Prefs.Bonuses)
    noteThreshold(Bonus.Name, std::max(Unscaled + Bonus.Amount,
                                       std::min(Unscaled, ColdThreshold)));
  return scale(Unscaled);
}

int InlineDecision::getLastCallBonus() const {
  return Prefs.IsLastCall ? scale(Prefs.LastCallBonus) : 0;
}

int64_t InlineDecision::getPrices() const {
  int64_t Sum = 0;
  for (const InlineTerm &Price : Prefs.Prices)
    Sum += Price.Amount;
  return Sum;
}

void InlineDecision::addLiveBlock(const BasicBlock &BB) {
  ++LiveBlocks;
  LiveInstructions += BB.size();
}

InlineCost InlineDecision::finish(const InlineCost &Cost, int Threshold,
                                  uint64_t Folded) {
  FinalThreshold = Threshold;
  IsRefused = true;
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
  CostPerCopy = Cost.isVariable() ? Cost.getCost() : 0;
  // Copies in a loop compete for the cache no less than others.
  if (Prefs.MaxCopies && CostPerCopy > 0 &&
      int64_t{CostPerCopy} * Prefs.Sites >
          std::max<int64_t>(Threshold, (int64_t{Threshold} - GuessedHeat) *
                                           Prefs.MaxCopies)) {
    Exceeded = Limit::Copies;
    return InlineCost::getNever("too many copies");
  }
  IsRefused = false;
  return Cost;
}

void InlineDecision::prepareInlining(const InlineCost &Outcome) const {
  if (Callee && Outcome.isVariable() && Facts.mayBeUsedElsewhere(*Callee) &&
      int64_t{Outcome.getCost()} + getLastCallBonus() >=
          std::max(1, PlainThreshold))
    Facts.keepDefinition(*Callee);
}

void InlineDecision::recordInlining(const Function &Caller,
                                    const Function &Callee) const {
  Facts.recordInlining(Caller, Callee, /*IsExempt=*/!Prefs.MaxInstructions);
}

void InlineDecision::explainThreshold(DiagnosticInfoOptimizationBase &Remark,
                                      int Threshold) const {
  // A call site's location ends in a semicolon of its own.
  bool IsPunctuated =
      !Remark.getArgs().empty() && Remark.getArgs().back().Val == ";";
  Remark << (IsPunctuated ? " threshold " : "; threshold ")
         << NV("FinalThreshold", Threshold) << " = (";
  ListSeparator Plus(" + ");
  for (const InlineTerm &Term : Terms)
    Remark << StringRef(Plus) << Term.Name << " " << NV(Term.Name, Term.Amount);
  SmallString<16> Multiplier;
  raw_svector_ostream(Multiplier) << format("%.15g", Prefs.Multiplier);
  Remark << ") x " << NV("Multiplier", Multiplier);

  // The cost analysis adds the rest as it goes through the callee.
  int64_t Scaled = scale(Unscaled);
  if (int64_t Rest = Threshold - Scaled) {
    StringRef Name = Rest == Scaled / 2 || Threshold == INT_MAX ? "SingleBlock"
                                                                : "Attributes";
    Remark << " + " << Name << " " << NV(Name, Rest);
  }
  if (int Bonus = getLastCallBonus())
    Remark << "; OneLiveUse took " << NV("OneLiveUse", Bonus)
           << " off the cost";
  for (const InlineTerm &Price : Prefs.Prices)
    Remark << "; " << Price.Name << " added " << NV(Price.Name, Price.Amount)
           << " to the cost";
}

void InlineDecision::explainLimit(
    DiagnosticInfoOptimizationBase &Remark) const {
  switch (Exceeded) {
  case Limit::None:
    return;
  case Limit::Blocks:
    Remark << " (caller " << NV("CallerBlocks", CallerBlocks) << " + "
           << NV("Sites", Prefs.Sites) << " x (callee "
           << NV("CalleeBlocks", LiveBlocks) << " - 1) > cap "
           << NV("MaxBlocks", Prefs.MaxBlocks) << ")";
    return;
  case Limit::Instructions:
    Remark << " (caller " << NV("CallerInstructions", CallerInstructions)
           << " + " << NV("Sites", Prefs.Sites) << " x " << NV("Growth", Growth)
           << " > " << NV("MaxInstructions", Prefs.MaxInstructions)
           << " instructions)";
    return;
  case Limit::Copies:
    Remark << " (" << NV("Sites", Prefs.Sites) << " x cost "
           << NV("Cost", CostPerCopy) << " > "
           << NV("MaxCopies", Prefs.MaxCopies) << " x threshold"
           << (GuessedHeat ? " without HotSite)" : ")");
    return;
  }
}

void InlineDecision::explain(DiagnosticInfoOptimizationBase &Remark) const {
  explainLimit(Remark);
  if (FinalThreshold)
    explainThreshold(Remark, *FinalThreshold);
  if (const std::optional<InlineLocalsPrice> &Locals = Prefs.Locals;
      Locals && IsRefused)
    Remark << "; its " << NV("LocalBytes", Locals->Bytes)
           << " bytes of locals are worth " << NV("Worth", Locals->Worth)
           << " copied instructions, and take " << NV("Copies", Locals->Copies);
}
