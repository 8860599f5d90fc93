//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "llvm/Analysis/InlineExplanation.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/GPUTargetInfo.h"
#include "llvm/Analysis/InlineDecision.h"
#include "llvm/Analysis/OptimizationRemarkEmitter.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using ore::NV;

#define DEBUG_TYPE "inline"

/// The remarks of other targets stay as tools know them.
static bool isExplained(const Function &F, const TargetTransformInfo &TTI) {
  GPUTargetInfo Info;
  return TTI.getGPUTargetInfo(F, Info);
}

bool InlineExplanation::needsFullCost(const Function &Caller,
                                      const TargetTransformInfo &TTI) {
  return Caller.getContext().getDiagHandlerPtr()->isAnalysisRemarkEnabled(
             DEBUG_TYPE) &&
         isExplained(Caller, TTI);
}

static bool isSubtargetAttribute(Attribute A) {
  return A.hasAttribute("target-cpu") || A.hasAttribute("target-features");
}

static Attribute getSameKind(const Function &F, Attribute A) {
  return A.isStringAttribute() ? F.getFnAttribute(A.getKindAsString())
                               : F.getFnAttribute(A.getKindAsEnum());
}

/// Compatibility checks only say no. To learn why, try them on a function that
/// is like the caller in all but one attribute.
static bool conflicts(const Function &Caller, const Function &Callee,
                      Attribute A, const TargetTransformInfo &TTI) {
  if (A.isStringAttribute() && A.getKindAsString().starts_with("no-builtin"))
    return !getSameKind(Caller, A).isValid() &&
           !Caller.hasFnAttribute("no-builtins");

  std::unique_ptr<Function> Probe(Function::Create(Caller.getFunctionType(),
                                                   Function::ExternalLinkage,
                                                   Caller.getAddressSpace()));
  Probe->setAttributes(Caller.getAttributes());
  Probe->setCallingConv(Caller.getCallingConv());
  auto TakeFromCallee = [&](auto Kind) {
    Probe->removeFnAttr(Kind);
    if (Callee.hasFnAttribute(Kind))
      Probe->addFnAttr(Callee.getFnAttribute(Kind));
  };
  if (isSubtargetAttribute(A)) {
    TakeFromCallee("target-cpu");
    TakeFromCallee("target-features");
  } else if (A.isStringAttribute()) {
    TakeFromCallee(A.getKindAsString());
  } else {
    TakeFromCallee(A.getKindAsEnum());
  }
  return !AttributeFuncs::areInlineCompatible(Caller, *Probe) ||
         !TTI.areInlineCompatible(&Caller, Probe.get());
}

static std::string describeDifference(const Function &Caller,
                                      const Function &Callee, Attribute A) {
  Attribute Theirs = getSameKind(Callee, A), Ours = getSameKind(Caller, A);
  if (A.hasAttribute("target-features")) {
    auto Present = split(Ours.getValueAsString(), ',');
    SmallVector<StringRef, 4> Missing;
    for (StringRef Feature : split(Theirs.getValueAsString(), ','))
      if (!Feature.empty() && !is_contained(Present, Feature))
        Missing.push_back(Feature);
    if (!Missing.empty())
      return "only the callee has " + join(Missing, ",");
  }
  if (!Ours.isValid())
    return "only the callee has " + Theirs.getAsString();
  if (!Theirs.isValid())
    return "only the caller has " + Ours.getAsString();
  return "the callee has " + Theirs.getAsString() + " and the caller " +
         Ours.getAsString();
}

static void appendConflicts(DiagnosticInfoOptimizationBase &Remark,
                            const Function &Caller, const Function &Callee,
                            const TargetTransformInfo &TTI) {
  SmallVector<Attribute, 4> Differences;
  for (Attribute A : Callee.getAttributes().getFnAttrs())
    if (getSameKind(Caller, A) != A)
      Differences.push_back(A);
  for (Attribute A : Caller.getAttributes().getFnAttrs())
    if (!getSameKind(Callee, A).isValid())
      Differences.push_back(A);
  for (Attribute A : Differences)
    if (conflicts(Caller, Callee, A, TTI))
      Remark << " (" << NV("Conflict", describeDifference(Caller, Callee, A))
             << ")";
}

void InlineExplanation::appendTo(DiagnosticInfoOptimizationBase &Remark) const {
  Decision.explain(Remark);
  if (Outcome.isNever() && !Call.isNoInline() &&
      isExplained(*Call.getCaller(), TTI))
    appendConflicts(Remark, *Call.getCaller(), *Call.getCalledFunction(), TTI);
}

static void appendOutcome(DiagnosticInfoOptimizationBase &Remark,
                          const InlineCost &Outcome) {
  if (Outcome.isVariable())
    Remark << (Outcome ? "cheap enough" : "too costly")
           << " (cost=" << NV("Cost", Outcome.getCost()) << ")";
  else
    Remark << NV("Reason", Outcome.getReason());
}

void InlineExplanation::emitAnalysis(OptimizationRemarkEmitter &ORE) const {
  // A remark file has all of this in the passed and missed remarks already.
  if (!needsFullCost(*Call.getCaller(), TTI))
    return;
  OptimizationRemarkAnalysis Remark(DEBUG_TYPE, "Decision", &Call);
  Remark << "'" << NV("Callee", Call.getCalledFunction())
         << (Outcome ? "' goes into '" : "' stays out of '")
         << NV("Caller", Call.getCaller()) << "': ";
  appendOutcome(Remark, Outcome);
  appendTo(Remark);
  ORE.emit(Remark);
}

std::string InlineExplanation::describeRefusal() const {
  OptimizationRemarkAnalysis Text(DEBUG_TYPE, "Decision", &Call);
  appendOutcome(Text, Outcome);
  appendTo(Text);
  return Text.getMsg();
}
