//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// NVPTX's parameters for the GPU inlining model. PTX passes every argument in
/// parameter space, so there is no calling convention to account for.
///
//===----------------------------------------------------------------------===//

#include "NVPTXInlining.h"
#include "NVPTXTargetTransformInfo.h"
#include "llvm/Analysis/GPUInlineModel.h"
#include "llvm/Passes/GPUInlinePasses.h"

using namespace llvm;

// ptxas gives a function no frame just for making calls, and it reads constants
// from memory in place of keeping them in registers.
static GPUInlineOptions Options("nvptx",
                                {/*MaxBlocks=*/0, /*PricePerByte=*/200,
                                 /*CalleeFrameBonus=*/0,
                                 /*MaxLoopConstants=*/0, /*LocalizeODR=*/true,
                                 /*MaxByValue=*/256, /*PreferByValue=*/96,
                                 /*LargeKernel=*/3000});

int NVPTXTTIImpl::getInliningLastCallToStaticBonus() const {
  return Options.getScaledOneLiveUseBonus();
}

unsigned NVPTXTTIImpl::getInliningThresholdMultiplier() const {
  return Options.getWholeMultiplier();
}

bool NVPTXTTIImpl::getInliningPreferences(const InliningQuery &Query,
                                          InliningPreferences &IP) const {
  getGPUInliningPreferences(Query, Options, IP);
  return true;
}

void llvm::registerNVPTXInlinePasses(PassBuilder &PB) {
  registerGPUInlinePasses(PB, Options);
}
