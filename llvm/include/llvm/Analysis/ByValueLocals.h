//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds the pointer parameters that could carry values in place of addresses.
///
/// A local qualifies if it is only accessed at fixed offsets, and only handed
/// to parameters that qualify. A parameter qualifies on the same terms, if
/// every call to its function is known and passes such a local or parameter.
/// Nothing else can then reach the memory during a call, so the callee may work
/// on a copy.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_ANALYSIS_BYVALUELOCALS_H
#define LLVM_ANALYSIS_BYVALUELOCALS_H

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/Alignment.h"
#include "llvm/Support/Compiler.h"
#include <map>
#include <memory>

namespace llvm {

class AllocaInst;
class Argument;
class Function;
class Module;
class Type;
class Use;
class Value;

/// The memory that a function and its callees reach through one parameter.
struct Pointee {
  struct Part {
    Type *Ty;
    uint64_t Bytes;
    bool IsWritten;
  };

  /// By offset. They do not overlap.
  std::map<uint64_t, Part> Parts;
  /// What a copy needs for the function's own addresses to stay valid.
  uint64_t Extent = 0;
  Align Alignment;

  /// Each part takes whole registers.
  LLVM_ABI uint64_t getBytes() const;
};

/// Its answers hold until the IR changes.
class ByValueLocals {
public:
  /// A pipeline tells the inliner how many bytes it will later pass by value to
  /// each function. A promise of 0 leaves no trace in \p M.
  LLVM_ABI static void setPromise(Module &M, uint64_t MaxBytes);
  LLVM_ABI static uint64_t getPromise(const Module &M);

  /// Gives up on a pointee of more than \p MaxBytes, and once it has looked at
  /// \p MaxUses uses in all.
  ByValueLocals(uint64_t MaxBytes, uint64_t MaxUses)
      : MaxBytes(MaxBytes), UsesLeft(MaxUses) {}

  /// What is reached through \p Parameter, or null if its own function keeps it
  /// from qualifying. This does not look at what the callers pass.
  LLVM_ABI const Pointee *getPointee(const Argument &Parameter);

  /// The parameters that stand or fall with \p Local. Empty if they fall, or if
  /// they were returned before.
  LLVM_ABI SmallVector<const Argument *, 4> takeGroup(const AllocaInst &Local);

private:
  /// A local or a parameter.
  struct Root {
    bool Qualifies = false;
    bool IsTaken = false;
    /// Of a local, only what its callees reach.
    Pointee Reached;
    SmallVector<const Argument *, 2> PassedTo;
  };
  /// The uses of a root as arguments of one call, with their offsets.
  using Arguments = SmallVector<std::pair<const Use *, uint64_t>, 2>;

  Root &getRoot(const Value &Pointer, unsigned CallDepth);
  bool addUses(Root &R, const Value &Pointer, unsigned CallDepth);
  bool addCall(Root &R, const Arguments &Passed, unsigned CallDepth);
  bool canChangeSignature(const Function &F);
  bool spendUse() { return UsesLeft && UsesLeft--; }

  uint64_t MaxBytes;
  uint64_t UsesLeft;
  DenseMap<const Value *, std::unique_ptr<Root>> Roots;
  DenseMap<const Function *, bool> Changeable;
};

} // namespace llvm

#endif // LLVM_ANALYSIS_BYVALUELOCALS_H
