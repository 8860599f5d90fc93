//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "llvm/Passes/GPUInlinePasses.h"
#include "llvm/Analysis/GPUInlineOptions.h"
#include "llvm/Analysis/GPUInlineReport.h"
#include "llvm/Analysis/InlineExplanation.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Transforms/IPO/LocalizeODRFunctions.h"

using namespace llvm;

template <typename PassT>
static void registerModulePass(PassBuilder &PB, StringRef Name) {
  if (PassInstrumentationCallbacks *PIC = PB.getPassInstrumentationCallbacks())
    PIC->addClassToPassName(PassT::name(), Name);
  PB.registerPipelineParsingCallback(
      [Name](StringRef Text, ModulePassManager &MPM,
             ArrayRef<PassBuilder::PipelineElement>) {
        if (Text == Name)
          MPM.addPass(PassT());
        return Text == Name;
      });
}

void llvm::registerGPUInlinePasses(PassBuilder &PB,
                                   const GPUInlineOptions &Options) {
  registerModulePass<LocalizeODRFunctionsPass>(PB, "localize-odr-functions");
  PB.registerPipelineEarlySimplificationEPCallback(
      [&Options](ModulePassManager &MPM, OptimizationLevel Level,
                 ThinOrFullLTOPhase Phase) {
        // LTO merges the copies first, and then makes the one left local.
        if (Options.LocalizeODR && Phase == ThinOrFullLTOPhase::None &&
            Level.getSpeedupLevel() > 0 && !Level.isOptimizingForSize())
          MPM.addPass(LocalizeODRFunctionsPass());
      });

  registerModulePass<GPUInlineReportPass>(PB, "gpu-inline-report");
  PB.registerAnalysisRegistrationCallback([](ModuleAnalysisManager &MAM) {
    MAM.registerPass([] { return InlineRefusalLogAnalysis(); });
  });
  PB.registerOptimizerLastEPCallback(
      [](ModulePassManager &MPM, OptimizationLevel, ThinOrFullLTOPhase) {
        MPM.addPass(GPUInlineReportPass());
      });
  PB.registerFullLinkTimeOptimizationLastEPCallback(
      [](ModulePassManager &MPM, OptimizationLevel) {
        MPM.addPass(GPUInlineReportPass());
      });
}
