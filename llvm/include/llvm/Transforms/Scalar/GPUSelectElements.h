//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A local that is indexed at run time stays in scratch memory, however small
/// it is. Where an index can take only a few values, this pass accesses each of
/// those elements and selects among them:
///
///   x = a[i & 1];   becomes   x = (i & 1) == 0 ? a[0] : a[1];
///
/// SROA then puts the local in registers.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TRANSFORMS_SCALAR_GPUSELECTELEMENTS_H
#define LLVM_TRANSFORMS_SCALAR_GPUSELECTELEMENTS_H

#include "llvm/IR/PassManager.h"
#include "llvm/Support/Compiler.h"

namespace llvm {

struct GPUSelectElementsPass : PassInfoMixin<GPUSelectElementsPass> {
  LLVM_ABI PreservedAnalyses run(Function &F, FunctionAnalysisManager &FAM);
};

} // namespace llvm

#endif // LLVM_TRANSFORMS_SCALAR_GPUSELECTELEMENTS_H
