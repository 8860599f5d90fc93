//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The question and the answer of TargetTransformInfo::getInliningPreferences.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_ANALYSIS_INLININGPREFERENCES_H
#define LLVM_ANALYSIS_INLININGPREFERENCES_H

#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"
#include <cstdint>
#include <optional>

namespace llvm {

class CallBase;
class Function;
class InlineFacts;
class TargetTransformInfo;

/// A call whose attributes neither demand nor forbid inlining.
struct InliningQuery {
  const CallBase &Call;
  /// Given apart from Call, which may be indirect.
  const Function &Callee;
  const TargetTransformInfo &TTI;
  InlineFacts &Facts;
};

/// A named amount in a threshold or a cost. The name is its key in remarks.
struct InlineTerm {
  StringRef Name;
  int64_t Amount;
};

/// What it would take to free the locals that a call is passed.
struct InlineLocalsPrice {
  uint64_t Bytes;
  /// The instructions that inlining would copy, and the most that are worth it.
  uint64_t Copies;
  uint64_t Worth;
};

/// How a target wants one call judged.
///
/// A target that states preferences pays for a call wherever it stands. So its
/// bonuses hold at cold sites and before `unreachable` too, and a hot site
/// never gets a lower threshold than an ordinary one.
struct InliningPreferences {
  /// Added to the threshold before Multiplier. A negative one takes it no
  /// lower than that of a cold call.
  SmallVector<InlineTerm, 4> Bonuses;
  double Multiplier = 1;
  /// Added to the cost.
  SmallVector<InlineTerm, 2> Prices;
  /// For remarks only.
  std::optional<InlineLocalsPrice> Locals;

  /// The callee disappears with this call, so its code moves and is not copied.
  bool IsLastCall = false;
  /// Taken off the cost of a last call, after Multiplier, in place of
  /// getInliningLastCallToStaticBonus().
  unsigned LastCallBonus = 0;

  /// If set, inline whatever the cost, provided that the whole callee is
  /// viable and keeps to MaxInstructions.
  const char *ForceReason = nullptr;
  /// If set, leave the call to be judged again once its caller is inlined.
  const char *DeferReason = nullptr;

  /// The most blocks and instructions that the caller may have afterwards, not
  /// counting what is dead at this site. Zero is no limit.
  uint64_t MaxBlocks = 0;
  uint64_t MaxInstructions = 0;
  /// The calls to this callee in the caller. They are judged together, so that
  /// inlining does not stop part-way: the limits must have room for all.
  unsigned Sites = 1;
  /// How many times the threshold they may cost together. Zero is no limit.
  unsigned MaxCopies = 0;
};

} // namespace llvm

#endif // LLVM_ANALYSIS_INLININGPREFERENCES_H
