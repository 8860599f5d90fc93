//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What a function and its callees do with one pointer. One walk over its uses
/// answers the inlining policy, the call plan, the unroller and the report.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_ANALYSIS_GPUPOINTERSUMMARY_H
#define LLVM_ANALYSIS_GPUPOINTERSUMMARY_H

#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/GPUMemoryPieces.h"
#include "llvm/Support/Alignment.h"

namespace llvm {

class AllocaInst;
class InlineFacts;
class MemTransferInst;
class PHINode;
class Value;

namespace gpu {

using LocalSet = SmallSetVector<const AllocaInst *, 4>;

/// A local or a parameter, and the number of loads between it and the memory at
/// issue. That is 1 for a closure which has captured the local.
using PointerRoot = std::pair<const Value *, unsigned>;

struct PointerSummary {
  /// \name If every call that it reaches were inlined
  /// @{
  /// It would still escape, or be indexed by a run-time value.
  bool StaysInMemory = false;
  /// Its offsets are constant only once loops have unrolled.
  bool NeedsUnrolling = false;
  /// The counters of those loops that are in its own function.
  SmallSetVector<const PHINode *, 2> Counters;
  /// The parameters that must be constant for its offsets to be, as a bit set.
  uint64_t IndexParameters = 0;
  /// The loads and stores through it, and how often they run for each call of
  /// the function, where it is a local.
  uint64_t Accesses = 0;
  double Executions = 0;
  /// The instructions that inlining those calls would copy.
  uint64_t Copies = 0;
  /// The most registers that one of those callees needs for its own values.
  uint64_t Registers = 0;
  /// @}

  /// \name If the calls stay
  /// @{
  /// Its address may be seen, or used where the walk cannot follow.
  bool IsCaptured = false;
  /// A cast from a generic pointer says which address space it is in.
  bool IsCast = false;
  /// The stores to it, and the last that was a copy in its own function.
  uint64_t Writes = 0;
  const MemTransferInst *Copy = nullptr;
  /// Its offsets are fixed, nothing else reaches its memory, and each call that
  /// it reaches can take the pieces in registers.
  bool IsSplittable = true;
  /// If so: what a parameter reaches, or how a local is written.
  MemoryPieces Pieces;
  /// What a copy of the memory needs for all addresses to stay valid. For a
  /// local, the alignment that reading it relies on.
  uint64_t Extent = 0;
  Align Alignment;
  /// @}

  /// The locals whose addresses are stored in its memory.
  LocalSet Captures;
  /// The uses that the walk visited.
  unsigned Uses = 0;

  bool isReadOnly() const { return !IsCaptured && !Writes; }
  bool isPromotable() const { return !StaysInMemory && !IndexParameters; }
};

/// Walks the uses of \p Root in its own function, and asks \p Facts about the
/// callees; with none, calls are opaque. If it appends to \p Missing, those
/// need summarizing first, and the result is void.
LLVM_ABI PointerSummary summarizePointer(PointerRoot Root, InlineFacts *Facts,
                                         SmallVectorImpl<PointerRoot> &Missing);

/// The allocas that a call can reach: through its argument \p Actual, or
/// through pointers stored in those allocas, as a lambda's captures are.
LLVM_ABI LocalSet findPassedLocals(const Value *Actual, InlineFacts &Facts);

LLVM_ABI uint64_t getTotalSize(const LocalSet &Locals);

/// The object that \p Pointer points into. Unlike getUnderlyingObject, this
/// sees through the round trip by which HIP makes kernel arguments generic.
LLVM_ABI const Value *getPointerOrigin(const Value *Pointer);

} // namespace gpu
} // namespace llvm

#endif // LLVM_ANALYSIS_GPUPOINTERSUMMARY_H
