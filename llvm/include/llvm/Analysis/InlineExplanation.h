//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Puts the reasons for an inlining decision into remarks.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_ANALYSIS_INLINEEXPLANATION_H
#define LLVM_ANALYSIS_INLINEEXPLANATION_H

#include "llvm/Support/Compiler.h"
#include <string>

namespace llvm {

class CallBase;
class DiagnosticInfoOptimizationBase;
class Function;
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

  /// Whether an analysis remark will show the cost of calls in \p Caller, so
  /// that the analysis should go on past the threshold.
  LLVM_ABI static bool needsFullCost(const Function &Caller,
                                     const TargetTransformInfo &TTI);

  /// Appends the figures or the attributes behind the outcome.
  LLVM_ABI void appendTo(DiagnosticInfoOptimizationBase &Remark) const;

  /// Emits the whole decision, if the inliner's analysis remarks are on.
  LLVM_ABI void emitAnalysis(OptimizationRemarkEmitter &ORE) const;

  LLVM_ABI std::string describeRefusal() const;
};

} // namespace llvm

#endif // LLVM_ANALYSIS_INLINEEXPLANATION_H
