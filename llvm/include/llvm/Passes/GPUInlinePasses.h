//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Adds the passes that go with the GPU inlining model to a target's pipelines.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_PASSES_GPUINLINEPASSES_H
#define LLVM_PASSES_GPUINLINEPASSES_H

#include "llvm/Analysis/GPUInlineReport.h"
#include "llvm/Analysis/InlineFacts.h"
#include "llvm/Support/Compiler.h"
#include "llvm/Transforms/IPO/GPUIndirectCalls.h"
#include "llvm/Transforms/IPO/GPUSpecializeCalls.h"

namespace llvm {

class PassBuilder;

LLVM_ABI void registerGPUInlinePasses(PassBuilder &PB);

/// For the pass registries of the targets.
LLVM_ABI GPUSpecializeCallsPass createGPUSpecializeCallsPass(
    ThinOrFullLTOPhase Phase = ThinOrFullLTOPhase::None);

} // namespace llvm

#endif // LLVM_PASSES_GPUINLINEPASSES_H
