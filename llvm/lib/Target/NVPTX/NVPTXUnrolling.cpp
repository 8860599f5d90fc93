//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Favors unrolling the loops that alone keep locals in memory. A local is
/// freed only if all of its loops unroll, so they are priced together, as the
/// inlining model prices all the calls that hold one.
///
//===----------------------------------------------------------------------===//

#include "NVPTXTargetTransformInfo.h"
#include "llvm/Analysis/GPUBodySummary.h"
#include "llvm/Analysis/GPUPointerSummary.h"
#include "llvm/Analysis/GPUTargetInfo.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/ScalarEvolutionExpressions.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Support/Debug.h"

using namespace llvm;
using namespace llvm::gpu;

#define DEBUG_TYPE "gpu-unroll"

static cl::opt<unsigned> UnrollPerByte(
    "nvptx-unroll-threshold-per-byte", cl::Hidden, cl::init(12),
    cl::desc("Threshold for unrolling a loop, for each byte of the locals that "
             "only loops keep in memory (0 = LLVM's threshold)"));

/// Fewer bytes cost less time than the code that would free them: cuRAND's MRG
/// generator doubles in size for 72.
static constexpr uint64_t MinBytes = 128;
/// Bounds the growth of a function with many such loops.
static constexpr uint64_t MaxFunctionInstructions = 20000;

using LoopSet = SmallSetVector<const Loop *, 8>;

/// Adds the loops whose counters index \p Local. Fails if it would stay anyway.
static bool addLoops(const AllocaInst &Local, ScalarEvolution &SE,
                     LoopSet &Loops) {
  SmallVector<PointerRoot, 0> None;
  PointerSummary Summary =
      summarizePointer({&Local, 0}, /*Facts=*/nullptr, None);
  if (!Local.isStaticAlloca() || !Summary.isPromotable())
    return false;
  LoopSet Own;
  for (const PHINode *Counter : Summary.Counters) {
    const auto *Steps = SE.isSCEVable(Counter->getType())
                            ? dyn_cast<SCEVAddRecExpr>(
                                  SE.getSCEV(const_cast<PHINode *>(Counter)))
                            : nullptr;
    if (!Steps || !SE.getSmallConstantMaxTripCount(Steps->getLoop()))
      return false;
    Own.insert(Steps->getLoop());
  }
  Loops.insert_range(Own);
  return true;
}

/// The instructions of \p L once the loops in \p Unrolled are. Addresses and
/// counters then fold away.
static double getUnrolledSize(const Loop &L, const LoopSet &Unrolled,
                              ScalarEvolution &SE) {
  double Size = 0;
  for (const Loop *Inner : L)
    Size += getUnrolledSize(*Inner, Unrolled, SE);
  for (const BasicBlock *BB : L.blocks())
    if (none_of(L, [&](const Loop *Inner) { return Inner->contains(BB); }))
      Size += count_if(*BB, [](const Instruction &I) {
        return !isa<GetElementPtrInst, PHINode, CastInst, BranchInst>(I);
      });
  return Unrolled.contains(&L) ? Size * SE.getSmallConstantMaxTripCount(&L)
                               : Size;
}

static void addIndexedLocals(const Loop &L, LocalSet &Locals) {
  for (const BasicBlock *BB : L.blocks())
    for (const Instruction &I : *BB)
      if (isa<GetElementPtrInst>(I) && !L.hasLoopInvariantOperands(&I))
        if (const auto *Local = dyn_cast<AllocaInst>(getPointerOrigin(&I)))
          Locals.insert(Local);
}

void NVPTXTTIImpl::favorUnrollingForLocals(
    const Loop &L, ScalarEvolution &SE, TTI::UnrollingPreferences &UP) const {
  LocalSet Locals;
  addIndexedLocals(L, Locals);
  const Function &F = *L.getHeader()->getParent();
  if (Locals.empty() || !UnrollPerByte ||
      !SE.getSmallConstantMaxTripCount(&L) ||
      !hasNItemsOrLess(instructions(F), MaxFunctionInstructions))
    return;

  // All that hangs together gives each of its loops the same answer.
  GPUTargetInfo Target;
  getGPUTargetInfo(F, Target);
  LoopSet Loops;
  uint64_t Bytes = 0;
  for (size_t Next = 0; Next != Locals.size(); ++Next) {
    size_t Known = Loops.size();
    if (getLocalSize(*Locals[Next]) > Target.UnrolledBytes ||
        !addLoops(*Locals[Next], SE, Loops))
      continue;
    Bytes += getLocalSize(*Locals[Next]);
    for (const Loop *Each : drop_begin(Loops, Known))
      addIndexedLocals(*Each, Locals);
  }
  unsigned Worth = SaturatingMultiply<unsigned>(Bytes, UnrollPerByte);
  if (Bytes < TUNE(UM, MinBytes) || !Loops.contains(&L))
    return;

  double Size = 0;
  for (const Loop *Each : Loops) {
    const Loop *Outer = Each->getParentLoop();
    while (Outer && !Loops.contains(Outer))
      Outer = Outer->getParentLoop();
    Size += Outer ? 0 : getUnrolledSize(*Each, Loops, SE);
  }
  uint64_t Registers = estimateRegisters(F).Live + Bytes / RegisterBytes;
  LLVM_DEBUG(dbgs() << F.getName() << ": " << Loops.size() << " loops of "
                    << Size << " instructions hold " << Bytes
                    << " bytes, which take " << Registers << " of "
                    << Target.Registers << " registers\n");
  if (Size <= TUNE(UF, 4) * Worth &&
      Registers <= TUNE(UR, 100) * Target.Registers)
    UP.Threshold = std::max<double>(UP.Threshold, TUNE(UT, 4) * Size);
}
