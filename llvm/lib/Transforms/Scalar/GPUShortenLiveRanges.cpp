//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "llvm/Transforms/Scalar/GPUShortenLiveRanges.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/Analysis/BlockFrequencyInfo.h"
#include "llvm/Analysis/CycleAnalysis.h"
#include "llvm/Analysis/GPUBodySummary.h"
#include "llvm/Analysis/GPUInlineOptions.h"
#include "llvm/Analysis/GPUTargetInfo.h"
#include "llvm/Analysis/OptimizationRemarkEmitter.h"
#include "llvm/Analysis/PostDominators.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/CycleInfo.h"
#include "llvm/IR/Dominators.h"

using namespace llvm;
using namespace llvm::gpu;

#define DEBUG_TYPE "gpu-live-ranges"

/// ptxas hands out registers in eights, so fewer seldom change occupancy.
static constexpr int64_t MinSaved = 8;
/// These bound the work for one block, and for one value.
static constexpr unsigned MaxRefusals = 16, MaxUses = 64;

static bool canMove(const Instruction &I) {
  const auto *Call = dyn_cast<CallBase>(&I);
  return !I.mayReadOrWriteMemory() &&
         !(Call && (Call->isConvergent() || Call->isMustTailCall())) &&
         isSafeToSpeculativelyExecute(&I);
}

namespace {
/// Where the instructions of one block would go.
class Placement {
public:
  Placement(BasicBlock &Block, FunctionAnalysisManager &FAM);

  int64_t getSavedRegisters() const { return Saved; }
  void apply() const;

private:
  BasicBlock *getBlock(Instruction &I) const {
    return Moved.contains(&I) ? Moved.lookup(&I) : I.getParent();
  }
  BasicBlock *findLastInput(Instruction &I) const;
  bool runsAsOftenAs(BasicBlock &Home, FunctionAnalysisManager &FAM) const;
  int64_t countSaved(ArrayRef<Instruction *> Group) const;

  BasicBlock &Block;
  const DominatorTree &Dominators;
  MapVector<Instruction *, BasicBlock *> Moved;
  int64_t Saved = 0;
};
} // namespace

BasicBlock *Placement::findLastInput(Instruction &I) const {
  BasicBlock *Last = &I.getFunction()->getEntryBlock();
  for (Value *Operand : I.operand_values())
    if (auto *Input = dyn_cast<Instruction>(Operand);
        Input && Dominators.dominates(Last, getBlock(*Input)))
      Last = getBlock(*Input);
  return Last;
}

bool Placement::runsAsOftenAs(BasicBlock &Home,
                              FunctionAnalysisManager &FAM) const {
  Function &F = *Block.getParent();
  auto &Cycles = FAM.getResult<CycleAnalysis>(F);
  if (Cycles.getCycle(&Home) != Cycles.getCycle(&Block) ||
      !FAM.getResult<PostDominatorTreeAnalysis>(F).dominates(&Block, &Home))
    return false;
  if (!Cycles.getCycle(&Home))
    return true;
  // A second latch may pass Block by. The margin is for rounding.
  auto &BFI = FAM.getResult<BlockFrequencyAnalysis>(F);
  return BFI.getBlockFreq(&Home) * BranchProbability(15, 16) <=
         BFI.getBlockFreq(&Block);
}

/// The registers of the inputs that \p Group lets go, less those of its
/// results.
int64_t Placement::countSaved(ArrayRef<Instruction *> Group) const {
  auto IsHeld = [&](Value *V) {
    return V->hasNUsesOrMore(MaxUses) || any_of(V->users(), [&](User *U) {
             BasicBlock *At = getBlock(*cast<Instruction>(U));
             return !Dominators.dominates(At, getBlock(*Group.front()));
           });
  };
  const DataLayout &DL = Block.getDataLayout();
  SmallPtrSet<Value *, 16> Seen(from_range, Group);
  int64_t Count = 0;
  for (Instruction *I : Group) {
    Count -= IsHeld(I) ? countRegisters(*I, DL) : 0;
    for (Value *Input : I->operand_values())
      if (isa<Instruction>(Input) && Seen.insert(Input).second &&
          !IsHeld(Input))
        Count += countRegisters(*Input, DL);
  }
  return Count;
}

Placement::Placement(BasicBlock &Block, FunctionAnalysisManager &FAM)
    : Block(Block),
      Dominators(FAM.getResult<DominatorTreeAnalysis>(*Block.getParent())) {
  // An instruction joins the group of the block that has its last input.
  MapVector<BasicBlock *, SmallVector<Instruction *, 8>> ByHome;
  for (Instruction &I : Block)
    if (BasicBlock *Home = canMove(I) ? findLastInput(I) : &Block;
        Home != &Block)
      ByHome[Moved[&I] = Home].push_back(&I);
  Moved.clear();
  auto Groups = ByHome.takeVector();
  sort(Groups, [&](const auto &A, const auto &B) {
    return Dominators[A.first]->getLevel() < Dominators[B.first]->getLevel();
  });

  // A group that cannot go, or would not pay, joins the next.
  SmallVector<Instruction *, 8> Group;
  unsigned Refusals = 0;
  for (const auto &[Home, Own] : Groups) {
    append_range(Group, Own);
    // Any other terminator may define an input.
    if (!isa<BranchInst, SwitchInst>(Home->getTerminator()) ||
        !runsAsOftenAs(*Home, FAM))
      continue;
    for (Instruction *I : Group)
      Moved[I] = Home;
    if (int64_t Count = countSaved(Group); Count > 0) {
      Saved += Count;
      Group.clear();
      continue;
    }
    for (size_t Undone = 0; Undone != Group.size(); ++Undone)
      Moved.pop_back();
    if (++Refusals == MaxRefusals)
      break;
  }
}

void Placement::apply() const {
  for (auto [I, Home] : Moved) {
    I->moveBefore(Home->getTerminator()->getIterator());
    I->dropUBImplyingAttrsAndMetadata();
    I->updateLocationAfterHoist();
  }
}

PreservedAnalyses GPUShortenLiveRangesPass::run(Function &F,
                                                FunctionAnalysisManager &FAM) {
  GPUTargetInfo Target;
  if (!FAM.getResult<TargetIRAnalysis>(F).getGPUTargetInfo(F, Target) ||
      !Target.Options->allows(Rewrite::LiveRanges))
    return PreservedAnalyses::all();
  bool Changed = false;
  for (BasicBlock *BB : ReversePostOrderTraversal<Function *>(&F)) {
    Placement Plan(*BB, FAM);
    if (Plan.getSavedRegisters() < MinSaved)
      continue;
    FAM.getResult<OptimizationRemarkEmitterAnalysis>(F).emit([&] {
      return OptimizationRemark(DEBUG_TYPE, "Hoisted", &F)
             << "earlier work frees "
             << ore::NV("Registers", Plan.getSavedRegisters()) << " registers";
    });
    Plan.apply();
    Changed = true;
  }
  return Changed ? PreservedAnalyses::allInSet<CFGAnalyses>()
                 : PreservedAnalyses::all();
}
