//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Frees locals that calls keep in memory, without copying any code.
///
/// A pointer parameter becomes one parameter for each value that is reached
/// through it, and the values that may be written come back with the result:
///
///   int f(double *Sum)   ->   {int, double} f(double Sum)
///
/// Argument promotion does the first half, for memory that is only read. The
/// pass ends by running SROA on the functions that it has changed.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TRANSFORMS_IPO_PASSLOCALSBYVALUE_H
#define LLVM_TRANSFORMS_IPO_PASSLOCALSBYVALUE_H

#include "llvm/IR/PassManager.h"
#include "llvm/Support/Compiler.h"

namespace llvm {

class PassLocalsByValuePass : public PassInfoMixin<PassLocalsByValuePass> {
public:
  /// No function gains more than \p MaxBytes of parameters.
  explicit PassLocalsByValuePass(uint64_t MaxBytes) : MaxBytes(MaxBytes) {}

  LLVM_ABI PreservedAnalyses run(Module &M, ModuleAnalysisManager &MAM);

private:
  uint64_t MaxBytes;
};

/// Tells the inliner that PassLocalsByValuePass will follow it.
class PromiseLocalsByValuePass
    : public PassInfoMixin<PromiseLocalsByValuePass> {
public:
  explicit PromiseLocalsByValuePass(uint64_t MaxBytes) : MaxBytes(MaxBytes) {}

  LLVM_ABI PreservedAnalyses run(Module &M, ModuleAnalysisManager &);

private:
  uint64_t MaxBytes;
};

} // namespace llvm

#endif // LLVM_TRANSFORMS_IPO_PASSLOCALSBYVALUE_H
