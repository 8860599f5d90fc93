//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What a call that stays can become. The inlining policy and the pass that
/// rewrites calls both ask here, so neither has to forecast the other. A plan
/// depends on the call alone, and not on the callee's other callers.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_ANALYSIS_GPUCALLPLAN_H
#define LLVM_ANALYSIS_GPUCALLPLAN_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/Compiler.h"
#include <algorithm>
#include <cstdint>
#include <tuple>

namespace llvm {

class Argument;
class CallBase;
class Constant;
class GPUInlineOptions;
class InlineFacts;
class MemTransferInst;
class Use;
class Value;

namespace gpu {

class MemoryPieces;

/// The instructions that are worth copying to free a local, whatever its size.
/// Hash functions, whose contexts gain most from registers, reach this size.
inline constexpr uint64_t LocalWorth = 8000;

/// The same for \p Bytes of locals.
LLVM_ABI double getScratchWorth(double Bytes, const GPUInlineOptions &Options);

/// How much a gain counts where it runs so often for each call of its function.
/// Without a profile, a block under four conditions has 1/16, and counts in
/// full.
inline double getWeight(double Frequency) {
  constexpr double Warm = 1.0 / 16;
  return std::clamp(Frequency / Warm, Warm, 1.0);
}

/// One way to fit the callee to one argument.
struct Fitting {
  enum KindT {
    /// The pieces of its memory travel in place of the pointer.
    Split,
    /// It is Known, and no longer passed.
    IsConstant,
    /// It points into AddressSpace.
    InAddressSpace,
    /// All lanes pass the same, so it can live in a scalar register.
    IsUniform,
    /// The callee does with it what its body says: no linker swaps that.
    Private,
  };

  KindT Kind;
  unsigned ArgNo;
  /// The instructions that are worth copying to get this.
  double Worth = 0;
  Constant *Known = nullptr;
  unsigned AddressSpace = 0;
  /// What a split counts toward max-by-value.
  uint64_t MovedBytes = 0;

  using Key = std::tuple<KindT, unsigned, Constant *, unsigned>;
  Key getKey() const { return {Kind, ArgNo, Known, AddressSpace}; }
};

struct CallPlan {
  /// With none, the call stays as it is. Any subset of them is legal too.
  SmallVector<Fitting, 4> Fittings;

  LLVM_ABI const Fitting *find(Fitting::KindT Kind, unsigned ArgNo) const;
  /// The worth of what it has and \p Beyond lacks.
  LLVM_ABI double getWorth(const CallPlan &Beyond = {}) const;
  /// The same for plans that agree on all that has any worth.
  LLVM_ABI SmallVector<Fitting::Key, 4> getKey() const;
  /// Keeps what \p Other has too, and adds up the worth of that.
  LLVM_ABI void merge(const CallPlan &Other);
};

/// Whether \p Call could go to a private copy of its callee.
LLVM_ABI bool canSpecialize(const CallBase &Call, InlineFacts &Facts);

/// Whether the \p Pieces behind \p Formal are few enough for registers, and for
/// the work that its function does.
LLVM_ABI bool fitsInRegisters(const Argument &Formal,
                              const MemoryPieces &Pieces, InlineFacts &Facts);

/// Splits the locals that \p Call takes, where that frees them, and its byval
/// arguments. \p Moved bytes travel by value already.
LLVM_ABI CallPlan planByValue(const CallBase &Call, InlineFacts &Facts,
                              uint64_t Moved = 0);

/// Asks for a private callee where other plans would rely on its body.
LLVM_ABI CallPlan planPrivateCallee(const CallBase &Call, InlineFacts &Facts);

/// Tells the callee of constants, address spaces and uniform values.
LLVM_ABI CallPlan planValues(const CallBase &Call, InlineFacts &Facts,
                             function_ref<bool(const Use &)> IsUniform);

/// Whether \p V is a kernel's byval parameter that nothing writes or keeps.
LLVM_ABI bool isUnchangedParameter(const Value &V, InlineFacts &Facts);

/// The copy that fills the local behind \p Actual from a kernel's parameter, if
/// the callee could as well read that parameter.
LLVM_ABI const MemTransferInst *findParameterCopy(const Use &Actual,
                                                  InlineFacts &Facts);

} // namespace gpu
} // namespace llvm

#endif // LLVM_ANALYSIS_GPUCALLPLAN_H
