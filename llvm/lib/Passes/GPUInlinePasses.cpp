//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "llvm/Passes/GPUInlinePasses.h"
#include "llvm/Analysis/GPUInlineOptions.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Transforms/IPO/LocalizeODRFunctions.h"

using namespace llvm;

void llvm::registerGPUInlinePasses(PassBuilder &PB,
                                   const GPUInlineOptions &Options) {
  PB.registerPipelineEarlySimplificationEPCallback(
      [&Options](ModulePassManager &MPM, OptimizationLevel Level,
                 ThinOrFullLTOPhase Phase) {
        // LTO merges the copies first, and then makes the one left local.
        if (Options.LocalizeODR && Phase == ThinOrFullLTOPhase::None &&
            Level.getSpeedupLevel() > 0 && !Level.isOptimizingForSize())
          MPM.addPass(LocalizeODRFunctionsPass());
      });
}
