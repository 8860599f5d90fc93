//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds the loop around a call, and the loads that inlining would let LICM
/// hoist out of it. LoopInfo goes stale as a function's calls are inlined, so
/// these are bounded searches.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_ANALYSIS_GPUINLINELOOPS_H
#define LLVM_ANALYSIS_GPUINLINELOOPS_H

#include "llvm/Support/Compiler.h"
#include <cstdint>
#include <optional>

namespace llvm {

class CallBase;
class InlineFacts;

/// Returns nothing if the search gives up.
LLVM_ABI std::optional<bool> isInLoop(const CallBase &Call);

/// The loads that do not change in the loop around \p Call, in its callee and
/// in the callees beside it. Zero if \p Call itself has only a few.
LLVM_ABI uint64_t countHoistableLoads(const CallBase &Call, InlineFacts &Facts);

} // namespace llvm

#endif // LLVM_ANALYSIS_GPUINLINELOOPS_H
