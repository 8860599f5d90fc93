//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Favors unrolling the loops that alone keep a local in memory. The inlining
/// model counts on this when it predicts that a local will be freed.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_ANALYSIS_GPUUNROLLFORLOCALS_H
#define LLVM_ANALYSIS_GPUUNROLLFORLOCALS_H

#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/Support/Compiler.h"

namespace llvm {

/// Raises the threshold for unrolling \p L in full to \p ThresholdPerByte for
/// each byte of the largest local that it indexes and that unrolling can free.
LLVM_ABI void
favorUnrollingForLocals(const Loop &L, ScalarEvolution &SE,
                        unsigned ThresholdPerByte,
                        TargetTransformInfo::UnrollingPreferences &UP);

} // namespace llvm

#endif // LLVM_ANALYSIS_GPUUNROLLFORLOCALS_H
