//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The knobs of the GPU inlining model. Each target has a set of its own.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_ANALYSIS_GPUINLINEOPTIONS_H
#define LLVM_ANALYSIS_GPUINLINEOPTIONS_H

#include "llvm/Support/Allocator.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Compiler.h"

namespace llvm {

namespace gpu {
/// What can be done besides inlining and passing locals by value.
enum class Rewrite {
  Constants,
  AddressSpaces,
  KernelParameters,
  Uniform,
  SavedRegisters,
  IndexedLocals,
  LiveRanges,
  Switches
};
} // namespace gpu

/// Registers each knob as `-<target>-inline-<name>`.
class GPUInlineOptions {
  class LLVM_ABI MultiplierParser : public cl::parser<double> {
  public:
    using parser::parser;
    // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method)
    bool parse(cl::Option &O, StringRef Name, StringRef Text, double &Value);
  };

  /// Owns the options' names, so it has to come before them.
  BumpPtrAllocator Names;

  StringRef makeName(StringRef Target, StringRef Knob);

public:
  /// The defaults in which targets differ.
  struct Defaults {
    unsigned MaxBlocks;
    unsigned PricePerByte;
    unsigned MaxByValue;
    unsigned LargeKernel;
  };

  LLVM_ABI GPUInlineOptions(StringRef Target, Defaults Default);

  /// For the clients of the TTI hooks that see no call site.
  LLVM_ABI unsigned getWholeMultiplier() const;
  LLVM_ABI int getScaledOneLiveUseBonus() const;

  bool allows(gpu::Rewrite Kind) const {
    return !const_cast<cl::bits<gpu::Rewrite> &>(NoRewrite).isSet(Kind);
  }

  cl::opt<double, false, MultiplierParser> Multiplier;
  cl::opt<unsigned> ArgAllocaBonus;
  cl::opt<unsigned> ArgAllocaCutoff;
  cl::opt<unsigned> PricePerByte;
  cl::opt<unsigned> OneLiveUseBonus;
  cl::opt<bool> WrapperCalls;
  cl::opt<unsigned> MaxByValue;
  cl::opt<unsigned> LargeKernel;
  cl::opt<uint64_t> MaxBlocks;
  cl::opt<unsigned> MaxCopies;
  cl::opt<unsigned> GrowthBudget;
  cl::opt<unsigned> MaxIndirectTargets;
  cl::bits<gpu::Rewrite> NoRewrite;
};

} // namespace llvm

#endif // LLVM_ANALYSIS_GPUINLINEOPTIONS_H
