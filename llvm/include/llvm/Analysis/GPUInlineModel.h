//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The inlining policy that AMDGPU and NVPTX share.
///
/// On a GPU a call keeps the locals it is passed in scratch memory, and charges
/// its stack and registers to the whole kernel. Inlining everything cures that,
/// but multiplies code and compile time. So each call has three outcomes: it is
/// inlined, it is specialized (see GPUCallPlan.h), or it is kept.
///
/// Gains and prices are both counted in instructions. A gain is worth so many
/// copied instructions, and less where the code is cold. A byte of scratch is
/// worth price-per-byte of them, whether inlining frees it or spills it. A call
/// earns a bonus if a gain that specializing cannot give is worth its copies,
/// and is inlined if
///
///   LLVM's cost + prices < (LLVM's threshold + bonuses) x multiplier
///
/// Bonuses, none of which goes to a recursive callee or an optsize caller:
///  - ArgAlloca: inlining frees locals that the call is passed, or leaves them
///    so few and small that the back end may.
///  - CalleeFrame: the kernel is rid of the frames that calls alone need.
///  - LargeKernel, a negative one: the copy would miss in the instruction
///  cache.
///
/// Prices:
///  - Spills: in a loop, the callee's constants and invariant loads would be
///    hoisted into more registers than the launch bounds leave.
///  - StackedFrame: its locals would lie under those of a call that stays.
///
/// The last call to a function that then disappears moves code and copies none.
/// It has its cost cut, unless the caller is too large for the back end, and no
/// limit on size applies. A chain of such calls is inlined from the top, so
/// that each body is moved and optimized once. A large callee also waits for a
/// small caller that will be copied.
///
/// A wrapper is always inlined, before what it calls, so that the inner call is
/// judged where the outer one stood.
///
/// The growth budget, the block cap and max-copies bound what is copied into
/// one function. The work per call is bounded too: see InlineFacts.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_ANALYSIS_GPUINLINEMODEL_H
#define LLVM_ANALYSIS_GPUINLINEMODEL_H

#include "llvm/Analysis/GPUTargetInfo.h"
#include "llvm/Analysis/InliningPreferences.h"
#include "llvm/Support/Compiler.h"

namespace llvm {

/// Fills in \p IP by the rules above. A target adds its own bonuses afterwards.
LLVM_ABI void getGPUInliningPreferences(const InliningQuery &Query,
                                        const GPUTargetInfo &Target,
                                        InliningPreferences &IP);

} // namespace llvm

#endif // LLVM_ANALYSIS_GPUINLINEMODEL_H
