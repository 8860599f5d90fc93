//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Sums up what a function needs in stack frames and registers.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_ANALYSIS_GPUINLINEBODIES_H
#define LLVM_ANALYSIS_GPUINLINEBODIES_H

#include "llvm/Analysis/InlineFacts.h"
#include "llvm/Support/Compiler.h"

namespace llvm {

/// Walks \p F once, and answers from \p Facts after that.
LLVM_ABI InlineBodySummary summarizeBody(const Function &F, InlineFacts &Facts);

} // namespace llvm

#endif // LLVM_ANALYSIS_GPUINLINEBODIES_H
