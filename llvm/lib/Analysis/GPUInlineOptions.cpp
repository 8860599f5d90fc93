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
using gpu::Rewrite;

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
      WrapperCalls(makeName(Target, "wrapper-calls"), cl::Hidden,
                   cl::init(true),
                   cl::desc("Always inline a function that is only a call and "
                            "a return")),
      MaxByValue(makeName(Target, "max-by-value"), cl::Hidden,
                 cl::init(Default.MaxByValue),
                 cl::desc("Most bytes of locals that a call that stays is "
                          "passed by value in place of by address (0 = none)")),
      LargeKernel(makeName(Target, "large-kernel"), cl::Hidden,
                  cl::init(Default.LargeKernel),
                  cl::desc("Instructions above which a kernel and its callees "
                           "outgrow the instruction cache (0 = never)")),
      MaxBlocks(makeName(Target, "max-bb"), cl::Hidden,
                cl::init(Default.MaxBlocks),
                cl::desc("Most basic blocks in a function after inlining "
                         "(0 = no limit)")),
      MaxCopies(makeName(Target, "max-copies"), cl::Hidden, cl::init(3),
                cl::desc("How many times the threshold one function's calls to "
                         "one callee may cost together (0 = no limit)")),
      GrowthBudget(
          makeName(Target, "growth-budget"), cl::Hidden, cl::init(100000),
          cl::desc("Instructions that inlining may copy into a function, on "
                   "top of a multiple of its own size (0 = no limit)")),
      MaxIndirectTargets(
          makeName(Target, "max-indirect-targets"), cl::Hidden, cl::init(16),
          cl::desc(
              "Most direct calls that an indirect call may become (0 = none)")),
      NoRewrite(
          makeName(Target, "no-rewrite"), cl::Hidden, cl::CommaSeparated,
          cl::desc("Rewrites not to apply"),
          cl::values(
              clEnumValN(Rewrite::Constants, "constants", "Constant arguments"),
              clEnumValN(Rewrite::AddressSpaces, "address-spaces",
                         "Address spaces of pointers"),
              clEnumValN(Rewrite::KernelParameters, "kernel-parameters",
                         "Reading kernel parameters in place"),
              clEnumValN(Rewrite::Uniform, "uniform",
                         "Uniform arguments in scalar registers"),
              clEnumValN(Rewrite::SavedRegisters, "saved-registers",
                         "Not saving registers"),
              clEnumValN(Rewrite::IndexedLocals, "indexed-locals",
                         "Small indexed locals in registers"),
              clEnumValN(Rewrite::LiveRanges, "live-ranges",
                         "Shorter live ranges"),
              clEnumValN(Rewrite::Switches, "switches",
                         "Selects for small switches"))) {}

static int saturate(double Value) {
  return static_cast<int>(std::min<double>(Value, INT_MAX));
}

unsigned GPUInlineOptions::getWholeMultiplier() const {
  return saturate(Multiplier);
}

int GPUInlineOptions::getScaledOneLiveUseBonus() const {
  return saturate(OneLiveUseBonus * Multiplier);
}
