//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Gives local linkage to linkonce_odr functions that take pointers.
///
/// The linker may swap such a function for another unit's, so no pass may
/// change its signature or rely on how it uses an argument. A local passed to
/// it by reference stays in memory even if it is an empty tag, or only read.
/// Inlining the function cures that at the price of a copy per call. A local
/// definition lets argument promotion do so for one copy per module, and is
/// valid for the same reason that inlining is.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TRANSFORMS_IPO_LOCALIZEODRFUNCTIONS_H
#define LLVM_TRANSFORMS_IPO_LOCALIZEODRFUNCTIONS_H

#include "llvm/IR/PassManager.h"
#include "llvm/Support/Compiler.h"

namespace llvm {

struct LocalizeODRFunctionsPass : PassInfoMixin<LocalizeODRFunctionsPass> {
  LLVM_ABI PreservedAnalyses run(Module &M, ModuleAnalysisManager &);
};

} // namespace llvm

#endif // LLVM_TRANSFORMS_IPO_LOCALIZEODRFUNCTIONS_H
