//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_ANALYSIS_GPUINLINEMODEL_H
#define LLVM_ANALYSIS_GPUINLINEMODEL_H

#include "llvm/Analysis/GPUInlineOptions.h"
#include "llvm/Analysis/InliningPreferences.h"
#include "llvm/Support/Compiler.h"

namespace llvm {

/// Fills in \p IP by the rules above. A target adds its own bonuses afterwards.
LLVM_ABI void getGPUInliningPreferences(const InliningQuery &Query,
                                        const GPUInlineOptions &Options,
                                        InliningPreferences &IP);

} // namespace llvm

#endif // LLVM_ANALYSIS_GPUINLINEMODEL_H
