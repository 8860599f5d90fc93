//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "llvm/Analysis/GPUInlineOptions.h"
#include "llvm/Support/StringSaver.h"
#include <climits>
#include <cmath>

using namespace llvm;

bool GPUInlineOptions::MultiplierParser::parse(cl::Option &O, StringRef Name,
                                               StringRef Text, double &Value) {
  if (Text.getAsDouble(Value) || !std::isfinite(Value) || Value < 0)
    return O.error("'" + Text +
                   "' is not a multiplier; give a number of at least 0, such "
                   "as 11 or 5.5");
  return false;
}

StringRef GPUInlineOptions::makeName(StringRef Target, StringRef Knob) {
  return StringSaver(Names).save(Target + "-inline-" + Knob);
}

GPUInlineOptions::GPUInlineOptions(StringRef Target, Defaults Default)
    : Multiplier(makeName(Target, "threshold-multiplier"), cl::Hidden,
                 cl::init(11.0),
                 cl::desc("Factor on the inlining threshold and its bonuses; "
                          "may be a fraction such as 5.5")),
      ArgAllocaBonus(makeName(Target, "arg-alloca-cost"), cl::Hidden,
                     cl::init(8000),
                     cl::desc("Inlining bonus, before the multiplier, for a "
                              "call that keeps the caller's locals in memory")),
      ArgAllocaCutoff(
          makeName(Target, "arg-alloca-cutoff"), cl::Hidden, cl::init(256),
          cl::desc("Bytes of locals above which a call gets its bonus only if "
                   "inlining frees the memory")),
      PricePerByte(makeName(Target, "price-per-byte"), cl::Hidden,
                   cl::init(Default.PricePerByte),
                   cl::desc("Instructions that inlining may copy to free one "
                            "byte of a local")),
      OneLiveUseBonus(makeName(Target, "threshold-one-live-use"), cl::Hidden,
                      cl::init(15000),
                      cl::desc("Inlining bonus, before the multiplier, for the "
                               "only call to a function that then disappears")),
      AddressSpaceBonus(
          makeName(Target, "address-space-bonus"), cl::Hidden, cl::init(2),
          cl::desc("Inlining bonus, before the multiplier, for each generic "
                   "access whose address space the caller knows")),
      CalleeFrameBonus(
          makeName(Target, "callee-frame-bonus"), cl::Hidden,
          cl::init(Default.CalleeFrameBonus),
          cl::desc("Inlining bonus, before the multiplier, for a callee that "
                   "needs a stack frame because it makes calls itself")),
      WrapperCalls(makeName(Target, "wrapper-calls"), cl::Hidden,
                   cl::init(true),
                   cl::desc("Always inline a function that is only a call and "
                            "a return")),
      LocalizeODR(makeName(Target, "localize-odr"), cl::Hidden,
                  cl::init(Default.LocalizeODR),
                  cl::desc("Give templates and inline functions local linkage, "
                           "so that a call that stays can lose its pointers")),
      MaxByValue(makeName(Target, "max-by-value"), cl::Hidden,
                 cl::init(Default.MaxByValue),
                 cl::desc("Most bytes of locals that a call that stays is "
                          "passed by value in place of by address (0 = none)")),
      MaxByValueWithLTO(
          makeName(Target, "max-by-value-lto"), cl::Hidden, cl::init(48),
          cl::desc("A further limit on max-by-value for code that is linked, "
                   "where a call has fewer registers")),
      PreferByValue(
          makeName(Target, "prefer-by-value"), cl::Hidden,
          cl::init(Default.PreferByValue),
          cl::desc("Most bytes of locals for which passing them by value is "
                   "better than copying a large callee (0 = none)")),
      LargeKernel(makeName(Target, "large-kernel"), cl::Hidden,
                  cl::init(Default.LargeKernel),
                  cl::desc("Instructions above which a kernel and its callees "
                           "outgrow the instruction cache (0 = never)")),
      LargeKernelPenalty(
          makeName(Target, "large-kernel-penalty"), cl::Hidden, cl::init(200),
          cl::desc("Inlining penalty, before the multiplier, for copying a "
                   "large callee within a large kernel")),
      MaxBlocks(makeName(Target, "max-bb"), cl::Hidden,
                cl::init(Default.MaxBlocks),
                cl::desc("Most basic blocks in a function after inlining "
                         "(0 = no limit)")),
      MaxCopies(makeName(Target, "max-copies"), cl::Hidden, cl::init(3),
                cl::desc("How many times the threshold one function's calls to "
                         "one callee may cost together (0 = no limit)")),
      MaxLoopConstants(
          makeName(Target, "max-loop-constants"), cl::Hidden,
          cl::init(Default.MaxLoopConstants),
          cl::desc("Most dwords of floating-point constants in a callee that "
                   "is inlined into a loop (0 = no limit)")),
      MaxLoopLoads(
          makeName(Target, "max-loop-loads"), cl::Hidden, cl::init(200),
          cl::desc("Most invariant loads that inlining may expose in a "
                   "loop (0 = no limit)")),
      MaxStackedFrame(
          makeName(Target, "max-stacked-frame"), cl::Hidden, cl::init(256),
          cl::desc("Most bytes that inlining may add to the stack under a "
                   "noinline call (0 = no limit)")),
      DeferSize(
          makeName(Target, "defer-size"), cl::Hidden, cl::init(200),
          cl::desc("Instructions above which a function with one call "
                   "waits for its caller to be inlined first (0 = never)")),
      MaxIndirectTargets(
          makeName(Target, "max-indirect-targets"), cl::Hidden, cl::init(16),
          cl::desc("Most direct calls that an indirect call may become "
                   "(0 = none)")),
      GrowthBudget(
          makeName(Target, "growth-budget"), cl::Hidden, cl::init(100000),
          cl::desc("Instructions that inlining may copy into a function, on "
                   "top of a multiple of its own size (0 = no limit)")) {}

static int saturate(double Value) {
  return static_cast<int>(std::min<double>(Value, INT_MAX));
}

unsigned GPUInlineOptions::getWholeMultiplier() const {
  return saturate(Multiplier);
}

int GPUInlineOptions::getScaledOneLiveUseBonus() const {
  return saturate(OneLiveUseBonus * Multiplier);
}
