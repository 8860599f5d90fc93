//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What a GPU target tells the inlining model about itself, through TTI.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_ANALYSIS_GPUTARGETINFO_H
#define LLVM_ANALYSIS_GPUTARGETINFO_H

#include "llvm/ADT/StringRef.h"
#include <cstdint>

namespace llvm {

class GPUInlineOptions;

struct GPUTargetInfo {
  const GPUInlineOptions *Options = nullptr;

  /// The bytes of arguments, and of a result, that travel in registers. Calls
  /// may follow a stricter convention in code that goes through a linker.
  uint64_t CallBytes = 0;
  uint64_t LinkedCallBytes = 0;
  /// Code for linking is bitcode, and so is optimized again at the link.
  bool AlwaysUsesLTO = false;
  /// In code for linking, a callee's linkage decides how its registers are
  /// allocated.
  bool LinkageSetsRegisters = false;

  /// The 32-bit registers that a lane may use under the launch bounds of the
  /// function that was asked about.
  unsigned Registers = 0;
  /// Those bounds leave fewer registers than a callee could take by itself.
  bool HasRegisterLimit = false;
  /// The largest local whose loops the target unrolls in order to free it.
  uint64_t UnrolledBytes = 0;
  /// Selecting among this many registers is no slower than a scratch access.
  unsigned MaxChoices = 0;
  /// The most dominator tree levels that work may sink toward a use that runs
  /// just as often. Zero is no limit.
  unsigned MaxSinkDistance = 0;
  /// Constants that a loop uses take registers for as long as it runs.
  bool HoistsConstants = false;
  /// A function needs a stack frame just to make calls.
  bool HasCallFrames = false;

  /// The address spaces that a generic pointer can point into.
  unsigned GlobalSpace = 0, SharedSpace = 0, ConstantSpace = 0,
           PrivateSpace = 0;
  /// Not only a kernel can make a shared or private pointer generic.
  bool CanCastAnywhere = true;
  /// A function attribute that such a cast makes untrue.
  StringRef NoCastAttribute;
  /// The intrinsic that moves a uniform value to a scalar register, if any.
  unsigned ReadFirstLane = 0;

  /// The instructions that are worth copying to be rid of a call which holds
  /// nothing in memory, but moves its locals in and out.
  uint64_t CallWorth = 0;
  /// The instructions that each further block adds to the cost of a copy.
  unsigned BlockCost = 0;
  /// The back end slows down on a function with more blocks than this, so code
  /// that moves there is no longer free. Zero is no limit.
  unsigned CheapBlocks = 0;
};

} // namespace llvm

#endif // LLVM_ANALYSIS_GPUTARGETINFO_H
