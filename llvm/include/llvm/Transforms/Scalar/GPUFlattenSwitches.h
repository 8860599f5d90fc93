//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Where lanes disagree, a GPU runs every case of a switch, and pays for a mask
/// and a branch around each. If the cases only compute a little, this pass runs
/// them without those, and selects among their results:
///
///   switch (n) { case 0: r = a; break; case 1: r = a << 8; break; ... }
///
/// becomes `r = n == 0 ? a : n == 1 ? a << 8 : ...`. SimplifyCFG does as much
/// for a two-way branch. Inlining can copy such a switch hundreds of times, and
/// a back end's time grows faster than the number of blocks.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TRANSFORMS_SCALAR_GPUFLATTENSWITCHES_H
#define LLVM_TRANSFORMS_SCALAR_GPUFLATTENSWITCHES_H

#include "llvm/IR/PassManager.h"
#include "llvm/Support/Compiler.h"

namespace llvm {

struct GPUFlattenSwitchesPass : PassInfoMixin<GPUFlattenSwitchesPass> {
  LLVM_ABI PreservedAnalyses run(Function &F, FunctionAnalysisManager &FAM);
};

} // namespace llvm

#endif // LLVM_TRANSFORMS_SCALAR_GPUFLATTENSWITCHES_H
