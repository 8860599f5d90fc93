//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The inlining model that AMDGPU and NVPTX share.
///
/// On a GPU a call keeps the locals it is passed in scratch memory, hides the
/// address spaces of its pointers, and charges its stack and registers to the
/// whole kernel however rarely it runs. Inlining everything cures that, but
/// multiplies code and compile time. So a call earns a bonus only for a gain
/// that can be named, and only if the whole price of that gain is fair. Its
/// threshold is (LLVM's threshold + bonuses) x multiplier.
///
/// Bonuses, none of which goes to a recursive callee or an optsize caller:
///  - ArgAlloca: the call is passed locals. They are few and small, or they are
///    freed by inlining every call that takes them, at a price in proportion to
///    their size and to the share of the frame that can be freed at all.
///  - AddressSpace: the callee makes many generic accesses through pointers
///    whose address space the caller knows.
///  - CalleeFrame: the callee has a frame because it makes calls, and its
///    kernel can absorb every function below it but the leaves.
///
/// Copies are dear once they miss in the instruction cache. So a few locals
/// earn no bonus if PassLocalsByValuePass will free them and inlining would
/// copy much. And under a large kernel, a callee with several calls has a
/// LargeKernel penalty.
///
/// The last call to a function that then disappears moves code and copies none.
/// It has its cost cut, and no limit on size applies. A chain of such calls is
/// inlined from the top, so that each body is moved and optimized once.
///
/// A wrapper is always inlined, before what it calls, so that the inner call is
/// judged where the outer one stood. So is an available_externally function.
///
/// Limits:
///  - The growth budget bounds the instructions copied into one function, and
///    the block cap its blocks.
///  - A function's calls to one callee may cost only a few thresholds together.
///  - A callee with many constants or invariant loads stays out of loops, where
///    they would be hoisted and spilled.
///  - A large frame stays out of a caller whose noinline callee has one too.
///    As siblings they share their memory.
///
/// The work per call is bounded: sizes and pointer uses are cached in
/// InlineFacts, and every other search gives up after a fixed number of steps.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_ANALYSIS_GPUINLINEMODEL_H
#define LLVM_ANALYSIS_GPUINLINEMODEL_H

#include "llvm/Analysis/GPUInlineOptions.h"
#include "llvm/Analysis/InliningPreferences.h"
#include "llvm/Support/Compiler.h"

namespace llvm {

/// On each function that a large kernel reaches. See MarkLargeKernelsPass.
inline constexpr StringLiteral InLargeKernelAttribute = "in-large-kernel";

/// Fills in \p IP by the rules above. A target adds its own bonuses afterwards.
LLVM_ABI void getGPUInliningPreferences(const InliningQuery &Query,
                                        const GPUInlineOptions &Options,
                                        InliningPreferences &IP);

} // namespace llvm

#endif // LLVM_ANALYSIS_GPUINLINEMODEL_H
