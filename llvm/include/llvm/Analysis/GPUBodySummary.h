//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What a function calls, and what it needs in stack and registers.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_ANALYSIS_GPUBODYSUMMARY_H
#define LLVM_ANALYSIS_GPUBODYSUMMARY_H

#include "llvm/ADT/MapVector.h"
#include "llvm/Support/Compiler.h"

namespace llvm {

class AllocaInst;
class BasicBlock;
class DataLayout;
class Function;
class Instruction;
class Value;

namespace gpu {

inline constexpr uint64_t RegisterBytes = 4;

struct BodySummary {
  /// The defined functions that it calls directly, each with the number of
  /// those calls that are not noinline.
  SmallMapVector<const Function *, unsigned, 4> Callees;
  /// Greater than that of any callee, unless the function is recursive.
  unsigned Height = 0;
  /// The bytes of its allocas.
  uint64_t FrameBytes = 0;
  bool HasDynamicFrame = false;
  bool HasIndirectCall = false;
  /// It is recursive, or a function below it is.
  bool ReachesRecursion = false;
  /// The most bytes that noinline functions below it have on the stack.
  uint64_t NoInlineFrameBytes = 0;
  /// Its instructions once every callee but the leaves is inlined.
  uint64_t SizeOverLeaves = 0;
  /// A copy under another name would do the same.
  bool CanCopy = true;
  /// The body would still be valid in a copy that has other parameters.
  bool CanSpecialize = true;

  /// Looks at \p F alone. addCallee() completes the summary.
  LLVM_ABI explicit BodySummary(const Function &F);
  LLVM_ABI void addCallee(const BodySummary &Callee, unsigned Calls);
  bool isLeaf() const { return Callees.empty(); }
};

/// In 32-bit registers for each lane.
struct RegisterEstimate {
  /// The most that hold values at one time.
  uint64_t Live = 0;
  /// What its distinct floating-point constants would fill, but for those that
  /// its own loops hoist already.
  uint64_t Constants = 0;
};

LLVM_ABI RegisterEstimate estimateRegisters(const Function &F);

/// Conditions have registers of their own, and a frame address needs none.
LLVM_ABI uint64_t countRegisters(const Value &V, const DataLayout &DL);

/// The function that \p I calls directly, if it has a body.
LLVM_ABI const Function *getDefinedCallee(const Instruction &I);

/// Whether \p F is only a call and a return.
LLVM_ABI bool isWrapper(const Function &F);

/// The size of \p Local in bytes. The least that it can be, if it is scalable.
LLVM_ABI uint64_t getLocalSize(const AllocaInst &Local);

} // namespace gpu
} // namespace llvm

#endif // LLVM_ANALYSIS_GPUBODYSUMMARY_H
