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

#ifndef LLVM_LIB_TARGET_NVPTX_NVPTXUNROLLING_H
#define LLVM_LIB_TARGET_NVPTX_NVPTXUNROLLING_H

#include "llvm/Analysis/TargetTransformInfo.h"

namespace llvm {

/// Raises the threshold for unrolling \p L in proportion to the largest local
/// that it indexes and that unrolling can free.
void favorUnrollingForLocals(const Loop &L, ScalarEvolution &SE,
                             TargetTransformInfo::UnrollingPreferences &UP);

} // namespace llvm

#endif // LLVM_LIB_TARGET_NVPTX_NVPTXUNROLLING_H
