//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Marks the functions that a large kernel reaches, for the inliner.
///
/// Once a kernel outgrows the instruction cache, each copy of a function costs
/// more in fetches than its call did. The inliner works from the leaves up, and
/// so cannot see for itself how large the kernel above a call is.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TRANSFORMS_IPO_MARKLARGEKERNELS_H
#define LLVM_TRANSFORMS_IPO_MARKLARGEKERNELS_H

#include "llvm/IR/PassManager.h"
#include "llvm/Support/Compiler.h"

namespace llvm {

class MarkLargeKernelsPass : public PassInfoMixin<MarkLargeKernelsPass> {
public:
  /// A kernel is large if it and the functions that it reaches, each counted
  /// once, have more than \p MaxInstructions.
  explicit MarkLargeKernelsPass(uint64_t MaxInstructions)
      : MaxInstructions(MaxInstructions) {}

  LLVM_ABI PreservedAnalyses run(Module &M, ModuleAnalysisManager &MAM);

private:
  uint64_t MaxInstructions;
};

} // namespace llvm

#endif // LLVM_TRANSFORMS_IPO_MARKLARGEKERNELS_H
