//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "llvm/Passes/GPUInlinePasses.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Transforms/IPO/GlobalDCE.h"
#include "llvm/Transforms/InstCombine/InstCombine.h"
#include "llvm/Transforms/Scalar/EarlyCSE.h"
#include "llvm/Transforms/Scalar/SROA.h"
#include "llvm/Transforms/Scalar/SimplifyCFG.h"

using namespace llvm;

GPUSpecializeCallsPass
llvm::createGPUSpecializeCallsPass(ThinOrFullLTOPhase Phase) {
  FunctionPassManager Promote, Simplify;
  Promote.addPass(SROAPass(SROAOptions::PreserveCFG));
  Simplify.addPass(SROAPass(SROAOptions::PreserveCFG));
  Simplify.addPass(EarlyCSEPass());
  Simplify.addPass(InstCombinePass());
  Simplify.addPass(SimplifyCFGPass());
  Simplify.addPass(SROAPass(SROAOptions::PreserveCFG));
  return {Phase, std::move(Promote), std::move(Simplify)};
}

void llvm::registerGPUInlinePasses(PassBuilder &PB) {
  constexpr auto AtLink = ThinOrFullLTOPhase::FullLTOPostLink;
  auto Announce = [](ModulePassManager &MPM, OptimizationLevel Level, auto...) {
    if (Level != OptimizationLevel::O0)
      MPM.addPass(RequireAnalysisPass<SpecializesCallsAnalysis, Module>());
  };
  PB.registerPipelineEarlySimplificationEPCallback(Announce);
  PB.registerFullLinkTimeOptimizationEarlyEPCallback(Announce);

  // This comes late in a link too, once all that is dead has gone. A guess
  // would bring a dead function back, with whatever it needs.
  auto FitCalls = [&PB](ModulePassManager &MPM, OptimizationLevel Level,
                        ThinOrFullLTOPhase Phase = AtLink) {
    // At -O1, a link only cleans up.
    if (Level == OptimizationLevel::O0 ||
        (Level == OptimizationLevel::O1 && Phase == AtLink))
      return;
    ModulePassManager Inliner;
    Inliner.addPass(PB.buildInlinerPipeline(Level, Phase));
    Inliner.addPass(GlobalDCEPass());
    MPM.addPass(GPUIndirectCallsPass(Phase, std::move(Inliner)));
    MPM.addPass(createGPUSpecializeCallsPass(Phase));
  };
  PB.registerOptimizerEarlyEPCallback(FitCalls);
  PB.registerFullLinkTimeOptimizationLastEPCallback(FitCalls);

  auto Report = [](ModulePassManager &MPM, OptimizationLevel Level,
                   ThinOrFullLTOPhase Phase = AtLink) {
    MPM.addPass(GPUInlineReportPass(Level.getSpeedupLevel(), Phase));
  };
  PB.registerOptimizerLastEPCallback(Report);
  PB.registerFullLinkTimeOptimizationLastEPCallback(Report);
}
