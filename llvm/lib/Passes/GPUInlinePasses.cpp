//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "llvm/Passes/GPUInlinePasses.h"
#include "llvm/Passes/PassBuilder.h"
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

  PB.registerOptimizerEarlyEPCallback([&PB](ModulePassManager &MPM,
                                            OptimizationLevel Level,
                                            ThinOrFullLTOPhase Phase) {
    if (Level == OptimizationLevel::O0)
      return;
    ModulePassManager Inliner;
    Inliner.addPass(PB.buildInlinerPipeline(Level, Phase));
    MPM.addPass(GPUIndirectCallsPass(Phase, std::move(Inliner)));
  });
  // Here each file has been through the inliner, and the link's is to come.
  PB.registerFullLinkTimeOptimizationEarlyEPCallback(
      [](ModulePassManager &MPM, OptimizationLevel Level) {
        if (Level != OptimizationLevel::O0)
          MPM.addPass(GPUIndirectCallsPass(AtLink));
      });

  auto Specialize = [](ModulePassManager &MPM, OptimizationLevel Level,
                       ThinOrFullLTOPhase Phase = AtLink) {
    if (Level != OptimizationLevel::O0)
      MPM.addPass(createGPUSpecializeCallsPass(Phase));
  };
  PB.registerOptimizerEarlyEPCallback(Specialize);
  // At -O1, a link only cleans up.
  PB.registerFullLinkTimeOptimizationLastEPCallback(
      [=](ModulePassManager &MPM, OptimizationLevel Level) {
        if (Level != OptimizationLevel::O1)
          Specialize(MPM, Level);
      });

  auto Report = [](ModulePassManager &MPM, OptimizationLevel Level,
                   ThinOrFullLTOPhase Phase = AtLink) {
    MPM.addPass(GPUInlineReportPass(Level.getSpeedupLevel(), Phase));
  };
  PB.registerOptimizerLastEPCallback(Report);
  PB.registerFullLinkTimeOptimizationLastEPCallback(Report);
}
