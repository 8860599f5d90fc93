//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// InstCombine sinks a computation to the block that returns, if it is used
/// only there. Its inputs then stay in registers all the way. Once a kernel has
/// inlined a dozen sines, their polynomials all wait for its last block, and
/// their coefficients fill the register file.
///
/// This pass moves such computations back up to their inputs, where that frees
/// several registers. Nothing runs more often for it.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TRANSFORMS_SCALAR_GPUSHORTENLIVERANGES_H
#define LLVM_TRANSFORMS_SCALAR_GPUSHORTENLIVERANGES_H

#include "llvm/IR/PassManager.h"
#include "llvm/Support/Compiler.h"

namespace llvm {

struct GPUShortenLiveRangesPass : PassInfoMixin<GPUShortenLiveRangesPass> {
  LLVM_ABI PreservedAnalyses run(Function &F, FunctionAnalysisManager &FAM);
};

} // namespace llvm

#endif // LLVM_TRANSFORMS_SCALAR_GPUSHORTENLIVERANGES_H
