//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "llvm/Transforms/IPO/LocalizeODRFunctions.h"
#include "llvm/Analysis/InlineFacts.h"
#include "llvm/IR/Module.h"

using namespace llvm;

static bool shouldLocalize(const Function &F) {
  // A kernel is found by its name, and an address must be the same everywhere.
  return F.hasLinkOnceODRLinkage() && InlineFacts::isRemovable(F) &&
         !F.hasKernelCallingConv() && !F.hasOptNone() &&
         any_of(F.args(),
                [](const Argument &A) { return A.getType()->isPointerTy(); }) &&
         !F.hasAddressTaken();
}

PreservedAnalyses LocalizeODRFunctionsPass::run(Module &M,
                                                ModuleAnalysisManager &) {
  bool Changed = false;
  for (Function &F : make_filter_range(M, shouldLocalize)) {
    F.setLinkage(GlobalValue::InternalLinkage);
    F.setComdat(nullptr);
    Changed = true;
  }
  return Changed ? PreservedAnalyses::none() : PreservedAnalyses::all();
}
