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

static cl::opt<unsigned>
    UnrollPerByte("nvptx-unroll-threshold-per-byte", cl::Hidden, cl::init(12),
                  cl::desc("Instructions that unrolling may make for each byte "
                           "of locals that it frees, or twice as many if they "
                           "fit in registers (0 = LLVM's threshold)"));

/// Fewer bytes cost less time than the code that would free them.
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
  if (!Unrolled.contains(&L))
    return Size;
  // A loop up to an outer counter runs half of its most trips, on average.
  bool IsTriangular = isa<SCEVAddRecExpr>(SE.getBackedgeTakenCount(&L));
  return Size * SE.getSmallConstantMaxTripCount(&L) / (IsTriangular ? 2 : 1);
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
  LocalSet Freed;
  for (size_t Next = 0; Next != Locals.size(); ++Next) {
    size_t Known = Loops.size();
    if (getLocalSize(*Locals[Next]) > Target.UnrolledBytes ||
        !addLoops(*Locals[Next], SE, Loops))
      continue;
    Freed.insert(Locals[Next]);
    for (const Loop *Each : drop_begin(Loops, Known))
      addIndexedLocals(*Each, Locals);
  }
  // Locals that no loop uses together may share their slots.
  uint64_t Bytes = 0;
  for (const Loop *Each : Loops) {
    LocalSet Together;
    addIndexedLocals(*Each, Together);
    Together.remove_if(
        [&](const AllocaInst *Local) { return !Freed.contains(Local); });
    Bytes = std::max(Bytes, getTotalSize(Together));
  }
  unsigned Worth = SaturatingMultiply<unsigned>(Bytes, UnrollPerByte);
  if (Bytes < MinBytes || !Loops.contains(&L))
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
  // Spills at fixed offsets beat indexed memory, but by less than registers do.
  if (Size > (Registers <= Target.Registers ? 2.0 : 1.0) * Worth)
    return;
  // The unroller counts differently, and must not stop part-way.
  UP.Threshold =
      std::max<double>(UP.Threshold, std::min<double>(4 * Size, INT_MAX));
}
