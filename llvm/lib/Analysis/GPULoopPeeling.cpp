//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "llvm/Analysis/GPULoopPeeling.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/ScalarEvolution.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/IR/Module.h"

using namespace llvm;

static bool callsAnotherFile(const Instruction &I) {
  const auto *Call = dyn_cast<CallBase>(&I);
  const Function *Callee = Call ? Call->getCalledFunction() : nullptr;
  return Callee && Callee->isDeclaration() && !Callee->isIntrinsic();
}

void gpu::deferPeelingUntilLink(const Loop &L, ScalarEvolution &SE,
                                TTI::UnrollingPreferences &UP) {
  if (!L.getHeader()->getModule()->getModuleFlag("gpu-relocatable") ||
      none_of(L.blocks(), [](const BasicBlock *BB) {
        return any_of(*BB, callsAnotherFile);
      }))
    return;
  // The full unroller overrides PeelingPreferences::AllowPeeling. But a loop
  // that is too long to unroll fully uses this threshold only for peeling. At
  // 0, it could lose its unroll pragma too.
  unsigned MaxTrips = SE.getSmallConstantMaxTripCount(&L);
  if (!MaxTrips || MaxTrips > UP.Threshold)
    UP.Threshold = 1;
}
