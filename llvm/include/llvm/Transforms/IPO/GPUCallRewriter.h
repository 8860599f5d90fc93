//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Carries out a call plan: makes a private version of the callee, and sends
/// calls to it.
///
/// A split parameter becomes one parameter for each piece of its memory, and
/// the pieces that may be written come back with the result:
///
///   int f(double *Sum)   ->   {int, double} f(double Sum)
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TRANSFORMS_IPO_GPUCALLREWRITER_H
#define LLVM_TRANSFORMS_IPO_GPUCALLREWRITER_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Analysis/GPUCallPlan.h"

namespace llvm {

class CallInst;
class Function;

namespace gpu {

/// Replaces \p Calls, which all call \p Callee and allow \p Plan, and returns
/// their new callee. With \p TakeBody, that leaves \p Callee empty, for the
/// caller to erase. SROA has yet to free the memory on both sides.
LLVM_ABI Function &rewriteCalls(Function &Callee, ArrayRef<CallInst *> Calls,
                                const CallPlan &Plan, bool TakeBody,
                                InlineFacts &Facts);

} // namespace gpu
} // namespace llvm

#endif // LLVM_TRANSFORMS_IPO_GPUCALLREWRITER_H
