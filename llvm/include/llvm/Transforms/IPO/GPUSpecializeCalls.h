//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Fits the calls that the inliner has left to their callers, and so gets most
/// of what inlining would have given from one copy of the callee.
///
/// Each call has a plan of its own (see GPUCallPlan.h). Calls with the same
/// plan share a private version of their callee. The last such version takes
/// the place of a function that nothing else needs. Any other is a copy, and is
/// made only if its calls gain more than its size and the growth budget has
/// room.
///
/// At the end, the inliner is offered the calls that have become last ones, and
/// those of the wrappers that are left.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TRANSFORMS_IPO_GPUSPECIALIZECALLS_H
#define LLVM_TRANSFORMS_IPO_GPUSPECIALIZECALLS_H

#include "llvm/IR/PassManager.h"
#include "llvm/Pass.h"
#include "llvm/Support/Compiler.h"

namespace llvm {

class GPUSpecializeCallsPass : public PassInfoMixin<GPUSpecializeCallsPass> {
public:
  explicit GPUSpecializeCallsPass(
      ThinOrFullLTOPhase Phase = ThinOrFullLTOPhase::None)
      : Phase(Phase) {}

  LLVM_ABI PreservedAnalyses run(Module &M, ModuleAnalysisManager &MAM);

private:
  ThinOrFullLTOPhase Phase;
};

} // namespace llvm

#endif // LLVM_TRANSFORMS_IPO_GPUSPECIALIZECALLS_H
