//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "NVPTXUnrolling.h"
#include "llvm/Analysis/GPUInlineLocals.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/ScalarEvolution.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/Support/CommandLine.h"

using namespace llvm;

static cl::opt<unsigned> UnrollPerByte(
    "nvptx-unroll-threshold-per-byte", cl::Hidden, cl::init(12),
    cl::desc("Threshold for unrolling a loop, for each byte of a local that "
             "only loops keep in memory (0 = LLVM's threshold)"));

/// A smaller local costs less time than the code that would free it.
static constexpr uint64_t MinLocalBytes = 128;
/// A larger one would take over half of the registers that a thread can have.
static constexpr uint64_t MaxLocalBytes = 512;
/// Bounds the growth of a function with many such loops.
static constexpr uint64_t MaxFunctionInstructions = 10000;

void llvm::favorUnrollingForLocals(
    const Loop &L, ScalarEvolution &SE,
    TargetTransformInfo::UnrollingPreferences &UP) {
  LocalSet Indexed;
  for (const BasicBlock *BB : L.blocks())
    for (const Instruction &I : *BB)
      if (isa<GetElementPtrInst>(I) && !L.hasLoopInvariantOperands(&I))
        if (const auto *Local = dyn_cast<AllocaInst>(getUnderlyingObject(&I)))
          Indexed.insert(Local);
  if (Indexed.empty() || !SE.getSmallConstantMaxTripCount(&L) ||
      !hasNItemsOrLess(instructions(L.getHeader()->getParent()),
                       MaxFunctionInstructions))
    return;

  for (const AllocaInst *Local : Indexed) {
    uint64_t Bytes = getLocalSize(*Local);
    if (!Local->isStaticAlloca() || Bytes < MinLocalBytes ||
        Bytes > MaxLocalBytes)
      continue;
    unsigned Worth = SaturatingMultiply<unsigned>(Bytes, UnrollPerByte);
    if (Worth > UP.Threshold && isFreedByUnrolling(*Local))
      UP.Threshold = Worth;
  }
}
