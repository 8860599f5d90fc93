//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The unroller takes a call for a few instructions. On a GPU, the link is
/// likely to inline a callee from another file, and a peeled iteration then
/// holds a second copy of all that the loop calls.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_ANALYSIS_GPULOOPPEELING_H
#define LLVM_ANALYSIS_GPULOOPPEELING_H

#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/Support/Compiler.h"

namespace llvm::gpu {

/// Keeps \p L from being peeled while its size is unknown, because it calls
/// another file. An LTO link judges it again, with the callee in view.
LLVM_ABI void deferPeelingUntilLink(const Loop &L, ScalarEvolution &SE,
                                    TTI::UnrollingPreferences &UP);

} // namespace llvm::gpu

#endif // LLVM_ANALYSIS_GPULOOPPEELING_H
