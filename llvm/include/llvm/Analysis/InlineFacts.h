//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What an inline advisor remembers about functions between decisions, so that
/// a decision can depend on sizes and cycles without walking the IR anew.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_ANALYSIS_INLINEFACTS_H
#define LLVM_ANALYSIS_INLINEFACTS_H

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/IR/ValueMap.h"
#include "llvm/Support/Compiler.h"
#include <memory>
#include <optional>

namespace llvm {

class CallBase;
class Function;
class Instruction;

/// What becomes of a pointer if every call that it reaches is inlined.
struct InlinedPointerFate {
  /// It is more than handed down to removable functions that ignore it.
  bool IsUsed = false;
  /// It still escapes or is indexed by a run-time value.
  bool StaysInMemory = false;
  /// The parameters that must be constant for its offsets to be, as a bit set.
  uint64_t IndexParameters = 0;
  /// The loads and stores through it.
  uint64_t Accesses = 0;
  /// The instructions that inlining those calls would copy.
  uint64_t Growth = 0;

  /// Whether it is freed whatever its own function is passed.
  bool isFreed() const { return !StaysInMemory && !IndexParameters; }
};

/// What a function needs in stack and registers.
struct InlineBodySummary {
  /// The bytes of its static allocas.
  uint64_t FrameBytes = 0;
  /// The most bytes that noinline functions below it have on the stack.
  uint64_t NoInlineFrameBytes = 0;
  /// It calls no function that its module defines.
  bool IsLeaf = true;
  /// Its instructions once every callee but the leaves is inlined.
  uint64_t SizeOverLeaves = 0;
  /// The dwords that its distinct floating-point constants fill.
  uint64_t ConstantDwords = 0;
};

/// Everything is computed on demand, so a target that asks nothing pays
/// nothing.
class InlineFacts {
public:
  struct Size {
    uint64_t Instructions = 0;
    uint64_t Blocks = 0;
  };

  /// Uses of a function are counted up to this many.
  static constexpr unsigned MaxUses = 256;

  /// By pointer, and by the number of loads between it and the memory at issue.
  using PointerFates =
      DenseMap<std::pair<const Value *, unsigned>, InlinedPointerFate>;

  LLVM_ABI Size getSize(const Function &F);

  /// Like getSize, but may return more than the truth if that leaves
  /// \p Measure no greater than \p Enough. This spares measuring a caller again
  /// after each call that is inlined into it.
  LLVM_ABI uint64_t getSizeBound(const Function &F, uint64_t Size::*Measure,
                                 uint64_t Enough);

  /// The instructions that \p F had when it was first seen.
  LLVM_ABI uint64_t getOriginalSize(const Function &F);

  /// The instructions inlined into \p F that no limit applied to.
  uint64_t getExemptGrowth(const Function &F) { return get(F).ExemptGrowth; }

  /// Whether \p F is on a cycle of direct calls, or ever was.
  LLVM_ABI bool isRecursive(const Function &F);

  /// The first \p Limit uses of \p F outside functions that are already dead.
  LLVM_ABI SmallVector<const Use *, 4> getLiveUses(const Function &F,
                                                   unsigned Limit) const;

  /// The call whose inlining would leave \p F dead, if there is one.
  LLVM_ABI const CallBase *getLastCall(const Function &F) const;

  /// The function that \p I calls directly, if it has a body.
  LLVM_ABI static const Function *getDefinedCallee(const Instruction &I);

  /// Whether \p F is dropped once nothing uses it.
  LLVM_ABI static bool isRemovable(const Function &F);

  /// Caches for a target's model to fill. They are emptied when other passes
  /// may change \p F.
  std::optional<InlineBodySummary> &getBodySummary(const Function &F) {
    return get(F).Summary;
  }
  PointerFates &getPointerFates(const Function &F) { return get(F).Fates; }

  /// Whether a call in \p F waits for \p F to be inlined.
  bool hasDeferredCalls(const Function &F) { return get(F).HasDeferredCalls; }
  void recordDeferral(const Function &F) { get(F).HasDeferredCalls = true; }

  LLVM_ABI void recordInlining(const Function &Caller, const Function &Callee,
                               bool IsExempt);

  /// Drops what is known of the body of \p F, which another pass may change.
  LLVM_ABI void forgetBody(const Function &F);

private:
  struct FunctionFacts {
    std::optional<Size> Measured;
    /// At least what was inlined since Measured.
    Size Unmeasured;
    std::optional<uint64_t> OriginalSize;
    uint64_t ExemptGrowth = 0;
    std::optional<bool> IsRecursive;
    /// Its last call is gone, but the inliner may keep its body for a while.
    bool IsDead = false;
    bool HasDeferredCalls = false;
    std::optional<InlineBodySummary> Summary;
    PointerFates Fates;
  };

  struct KeepKeyOnRAUW : ValueMapConfig<const Function *> {
    enum { FollowRAUW = false };
  };

  LLVM_ABI FunctionFacts &get(const Function &F);
  FunctionFacts *find(const Function &F) const;
  bool isDead(const Function &F) const;
  void findCycles(const Function &Root);

  ValueMap<const Function *, std::unique_ptr<FunctionFacts>, KeepKeyOnRAUW>
      Functions{/*NumInitBuckets=*/0U};
};

} // namespace llvm

#endif // LLVM_ANALYSIS_INLINEFACTS_H
