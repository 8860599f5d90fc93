//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Puts the reasons for an inlining decision into remarks, and keeps those for
/// refusals until the end of the pipeline.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_ANALYSIS_INLINEEXPLANATION_H
#define LLVM_ANALYSIS_INLINEEXPLANATION_H

#include "llvm/ADT/StringMap.h"
#include "llvm/IR/PassManager.h"
#include "llvm/Support/Compiler.h"
#include <string>

namespace llvm {

class CallBase;
class DiagnosticInfoOptimizationBase;
class InlineCost;
class InlineDecision;
class OptimizationRemarkEmitter;
class TargetTransformInfo;

/// A decision about a call that is still in place.
struct InlineExplanation {
  const CallBase &Call;
  const InlineCost &Outcome;
  const InlineDecision &Decision;
  const TargetTransformInfo &TTI;

  /// Whether the analysis should go on past the threshold, because something
  /// other than a missed remark will show the cost.
  LLVM_ABI static bool needsFullCost(const Module &M);

  /// Appends the figures or the attributes behind the outcome.
  LLVM_ABI void appendTo(DiagnosticInfoOptimizationBase &Remark) const;

  /// Emits the whole decision, if the inliner's analysis remarks are on.
  LLVM_ABI void emitAnalysis(OptimizationRemarkEmitter &ORE) const;

  LLVM_ABI std::string describeRefusal() const;
};

/// The last refusal for each caller and callee. The passes after the inliner
/// change costs and replace calls and functions, but they keep names.
class InlineRefusalLog {
public:
  /// The pass name of the remarks that read the log.
  static constexpr const char *RemarkPassName = "gpu-inline";
  LLVM_ABI static bool isWanted(const Module &M);

  LLVM_ABI void record(const InlineExplanation &Refusal);
  /// Empty if no inliner has refused such a call.
  LLVM_ABI std::string lookup(const CallBase &Call) const;

  bool invalidate(Module &, const PreservedAnalyses &,
                  ModuleAnalysisManager::Invalidator &) {
    return false;
  }

private:
  StringMap<StringMap<std::string>> Reasons;
};

/// The default inline advisor fills the log if this analysis is registered.
class InlineRefusalLogAnalysis
    : public AnalysisInfoMixin<InlineRefusalLogAnalysis> {
  friend AnalysisInfoMixin<InlineRefusalLogAnalysis>;
  LLVM_ABI static AnalysisKey Key;

public:
  using Result = InlineRefusalLog;
  Result run(Module &, ModuleAnalysisManager &) { return {}; }

  /// The log, or null if nothing will read it.
  LLVM_ABI static Result *getIfWanted(Module &M, ModuleAnalysisManager &MAM);
};

} // namespace llvm

#endif // LLVM_ANALYSIS_INLINEEXPLANATION_H
