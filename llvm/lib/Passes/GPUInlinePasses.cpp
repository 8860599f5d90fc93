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
#include "llvm/Transforms/IPO/GPUIndirectCalls.h"
#include "llvm/Transforms/IPO/LocalizeODRFunctions.h"
#include "llvm/Transforms/IPO/MarkLargeKernels.h"
#include "llvm/Transforms/IPO/PassLocalsByValue.h"

using namespace llvm;

/// \p Arguments are read when the pass is made, after the command line.
template <typename PassT, typename... Ts>
static void registerModulePass(PassBuilder &PB, StringRef Name,
                               const Ts &...Arguments) {
  if (PassInstrumentationCallbacks *PIC = PB.getPassInstrumentationCallbacks())
    PIC->addClassToPassName(PassT::name(), Name);
  PB.registerPipelineParsingCallback(
      [Name, &Arguments...](StringRef Text, ModulePassManager &MPM,
                            ArrayRef<PassBuilder::PipelineElement>) {
        if (Text == Name)
          MPM.addPass(PassT(Arguments...));
        return Text == Name;
      });
}

static bool optimizesForSpeed(OptimizationLevel Level) {
  return Level.getSpeedupLevel() > 0 && !Level.isOptimizingForSize();
}

static void registerIndirectCalls(PassBuilder &PB,
                                  const GPUInlineOptions &Options) {
  registerModulePass<GPUIndirectCallsPass>(PB, "gpu-indirect-calls",
                                           Options.MaxIndirectTargets);
  PB.registerOptimizerEarlyEPCallback([&](ModulePassManager &MPM,
                                          OptimizationLevel Level,
                                          ThinOrFullLTOPhase Phase) {
    if (Level == OptimizationLevel::O0)
      return;
    ModulePassManager Inliner;
    Inliner.addPass(PB.buildInlinerPipeline(Level, Phase));
    MPM.addPass(GPUIndirectCallsPass(Options.MaxIndirectTargets, Phase,
                                     std::move(Inliner)));
  });
  // Here each file has been through the inliner, and the link's is to come.
  PB.registerFullLinkTimeOptimizationEarlyEPCallback(
      [&](ModulePassManager &MPM, OptimizationLevel Level) {
        if (Level != OptimizationLevel::O0)
          MPM.addPass(GPUIndirectCallsPass(Options.MaxIndirectTargets));
      });
}

static void registerLocalizeODR(PassBuilder &PB,
                                const GPUInlineOptions &Options) {
  registerModulePass<LocalizeODRFunctionsPass>(PB, "localize-odr-functions");
  PB.registerPipelineEarlySimplificationEPCallback(
      [&Options](ModulePassManager &MPM, OptimizationLevel Level,
                 ThinOrFullLTOPhase Phase) {
        // LTO merges the copies first, and then makes the one left local.
        if (Options.LocalizeODR && Phase == ThinOrFullLTOPhase::None &&
            optimizesForSpeed(Level))
          MPM.addPass(LocalizeODRFunctionsPass());
      });
}

/// A callback that adds \p PassT, with the limit for its kind of pipeline.
template <typename PassT>
static auto addWithByValueLimit(const GPUInlineOptions &Options) {
  return [&Options](ModulePassManager &MPM, OptimizationLevel Level,
                    ThinOrFullLTOPhase Phase =
                        ThinOrFullLTOPhase::FullLTOPostLink) {
    unsigned MaxBytes = Options.MaxByValue;
    if (Phase != ThinOrFullLTOPhase::None)
      MaxBytes = std::min<unsigned>(MaxBytes, Options.MaxByValueWithLTO);
    if (MaxBytes && optimizesForSpeed(Level))
      MPM.addPass(PassT(MaxBytes));
  };
}

static void registerLocalsByValue(PassBuilder &PB,
                                  const GPUInlineOptions &Options) {
  registerModulePass<PromiseLocalsByValuePass>(PB, "promise-locals-by-value",
                                               Options.MaxByValue);
  registerModulePass<PassLocalsByValuePass>(PB, "pass-locals-by-value",
                                            Options.MaxByValue);
  auto Promise = addWithByValueLimit<PromiseLocalsByValuePass>(Options);
  auto Keep = addWithByValueLimit<PassLocalsByValuePass>(Options);
  PB.registerPipelineEarlySimplificationEPCallback(Promise);
  PB.registerOptimizerEarlyEPCallback(Keep);
  PB.registerFullLinkTimeOptimizationEarlyEPCallback(Promise);
  PB.registerFullLinkTimeOptimizationLastEPCallback(Keep);
}

static void registerLargeKernels(PassBuilder &PB,
                                 const GPUInlineOptions &Options) {
  registerModulePass<MarkLargeKernelsPass>(PB, "mark-large-kernels",
                                           Options.LargeKernel);
  auto Mark = [&Options](ModulePassManager &MPM, OptimizationLevel Level,
                         auto...) {
    if (Options.LargeKernel && optimizesForSpeed(Level))
      MPM.addPass(MarkLargeKernelsPass(Options.LargeKernel));
  };
  PB.registerPipelineEarlySimplificationEPCallback(Mark);
  PB.registerFullLinkTimeOptimizationEarlyEPCallback(Mark);
}

static void registerReport(PassBuilder &PB) {
  registerModulePass<GPUInlineReportPass>(PB, "gpu-inline-report");
  PB.registerAnalysisRegistrationCallback([](ModuleAnalysisManager &MAM) {
    MAM.registerPass([] { return InlineRefusalLogAnalysis(); });
  });
  auto Report = [](ModulePassManager &MPM, auto...) {
    MPM.addPass(GPUInlineReportPass());
  };
  PB.registerOptimizerLastEPCallback(Report);
  PB.registerFullLinkTimeOptimizationLastEPCallback(Report);
}

void llvm::registerGPUInlinePasses(PassBuilder &PB,
                                   const GPUInlineOptions &Options) {
  registerIndirectCalls(PB, Options);
  registerLocalizeODR(PB, Options);
  registerLocalsByValue(PB, Options);
  registerLargeKernels(PB, Options);
  registerReport(PB);
}
