//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds the locals that a call keeps in memory, and predicts whether inlining
/// would free them, and at what price.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_ANALYSIS_GPUINLINELOCALS_H
#define LLVM_ANALYSIS_GPUINLINELOCALS_H

#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/InlineFacts.h"
#include "llvm/Support/Compiler.h"

namespace llvm {

class AllocaInst;

using LocalSet = SmallSetVector<const AllocaInst *, 4>;

/// The static allocas that a call can reach: through its argument \p Actual, or
/// through pointers stored in those allocas, as a lambda's captures are.
LLVM_ABI LocalSet findPassedLocals(const Value *Actual);

/// The object that \p Pointer points into. Unlike getUnderlyingObject, this
/// sees through the round trip by which HIP makes kernel arguments generic.
LLVM_ABI const Value *getPointerOrigin(const Value *Pointer);

/// The size of \p Local in bytes. The least that it can be, if it is scalable.
LLVM_ABI uint64_t getLocalSize(const AllocaInst &Local);

/// What becomes of \p Pointer, an alloca or an argument, if every call that it
/// reaches is inlined. One too widely used to follow stays in memory.
LLVM_ABI InlinedPointerFate getPointerFate(const Value &Pointer,
                                           InlineFacts &Facts);

/// The bytes that PassLocalsByValuePass would pass in place of \p Formals, all
/// of one function. UINT64_MAX if it is unlikely to take them.
LLVM_ABI uint64_t predictBytesByValue(ArrayRef<const Argument *> Formals,
                                      InlineFacts &Facts);

/// Whether \p Local is freed once the loops that index it are unrolled, with no
/// more inlining.
LLVM_ABI bool isFreedByUnrolling(const AllocaInst &Local);

/// The part of \p F's frame, from 0 to 1, that inlining could free.
LLVM_ABI double getFreeableShare(const Function &F, InlineFacts &Facts);

} // namespace llvm

#endif // LLVM_ANALYSIS_GPUINLINELOCALS_H
