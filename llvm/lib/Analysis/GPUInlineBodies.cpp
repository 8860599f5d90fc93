//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "llvm/Analysis/GPUInlineBodies.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/Analysis/GPUInlineLocals.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;

static constexpr unsigned MaxCallDepth = 16;

static InlineBodySummary summarize(const Function &F, InlineFacts &Facts,
                                   unsigned CallDepth) {
  if (std::optional<InlineBodySummary> Known = Facts.getBodySummary(F))
    return *Known;

  InlineBodySummary Body;
  Body.SizeOverLeaves = Facts.getSize(F).Instructions;
  SmallPtrSet<const Value *, 32> Constants;
  for (const Instruction &I : instructions(F)) {
    for (const Value *Operand : I.operand_values())
      if (isa<ConstantFP>(Operand) && Constants.insert(Operand).second)
        Body.ConstantDwords += Operand->getType()->getScalarSizeInBits() / 32;
    if (const auto *Local = dyn_cast<AllocaInst>(&I))
      Body.FrameBytes = SaturatingAdd(Body.FrameBytes, getLocalSize(*Local));

    const Function *Callee = InlineFacts::getDefinedCallee(I);
    if (!Callee)
      continue;
    Body.IsLeaf = false;
    if (CallDepth == MaxCallDepth || Facts.isRecursive(*Callee)) {
      Body.SizeOverLeaves = UINT64_MAX;
      continue;
    }
    InlineBodySummary Inner = summarize(*Callee, Facts, CallDepth + 1);
    bool IsNoInline = cast<CallBase>(I).isNoInline();
    Body.NoInlineFrameBytes =
        std::max(Body.NoInlineFrameBytes,
                 SaturatingAdd(Inner.NoInlineFrameBytes,
                               IsNoInline ? Inner.FrameBytes : 0));
    if (!Inner.IsLeaf)
      Body.SizeOverLeaves = SaturatingAdd(
          Body.SizeOverLeaves, IsNoInline ? UINT64_MAX : Inner.SizeOverLeaves);
  }
  Facts.getBodySummary(F) = Body;
  return Body;
}

InlineBodySummary llvm::summarizeBody(const Function &F, InlineFacts &Facts) {
  return summarize(F, Facts, /*CallDepth=*/0);
}
