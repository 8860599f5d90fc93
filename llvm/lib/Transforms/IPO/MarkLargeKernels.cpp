//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "llvm/Transforms/IPO/MarkLargeKernels.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/GPUInlineModel.h"
#include "llvm/Analysis/InlineFacts.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

using namespace llvm;

using FunctionSet = SmallSetVector<const Function *, 16>;

/// Adds what \p Functions call, and stops after \p Limit instructions.
/// Returns whether it had to.
static bool addCallees(FunctionSet &Functions, uint64_t Limit) {
  uint64_t Instructions = 0;
  for (size_t Next = 0; Next != Functions.size(); ++Next) {
    for (const Instruction &I : instructions(*Functions[Next])) {
      if (++Instructions > Limit)
        return true;
      if (const Function *Callee = InlineFacts::getDefinedCallee(I))
        Functions.insert(Callee);
    }
  }
  return false;
}

PreservedAnalyses MarkLargeKernelsPass::run(Module &M,
                                            ModuleAnalysisManager &) {
  FunctionSet Marked;
  for (const Function &F : M) {
    if (!F.hasKernelCallingConv())
      continue;
    FunctionSet Reached;
    Reached.insert(&F);
    if (addCallees(Reached, MaxInstructions))
      Marked.insert(&F);
  }
  addCallees(Marked, UINT64_MAX);
  for (Function &F : M)
    if (Marked.contains(&F))
      F.addFnAttr(InLargeKernelAttribute);
  // No analysis reads the mark.
  return PreservedAnalyses::all();
}
