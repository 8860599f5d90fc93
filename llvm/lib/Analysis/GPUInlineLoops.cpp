//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "llvm/Analysis/GPUInlineLoops.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/DepthFirstIterator.h"
#include "llvm/Analysis/GPUInlineLocals.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;

static constexpr unsigned MaxBlockSteps = 1024;
static constexpr unsigned MaxOperandSteps = 32;
static constexpr unsigned MaxNeighborSteps = 128;
static constexpr uint64_t FewLoads = 15;

using BlockSet = SmallPtrSet<const BasicBlock *, 16>;

/// Whether \p Call can run again. Fills \p Later, if given, with the blocks
/// that can run after it.
static std::optional<bool> searchOnward(const CallBase &Call, BlockSet *Later) {
  bool ComesBack = false;
  unsigned Steps = 0;
  for (const BasicBlock *BB : depth_first(Call.getParent())) {
    ComesBack |= is_contained(successors(BB), Call.getParent());
    if (Later)
      Later->insert(BB);
    else if (ComesBack)
      return true;
    if (++Steps == MaxBlockSteps)
      return ComesBack ? std::optional(true) : std::nullopt;
  }
  return ComesBack;
}

std::optional<bool> llvm::isInLoop(const CallBase &Call) {
  return searchOnward(Call, /*Later=*/nullptr);
}

/// LICM has not run on the caller yet, so look through what it would hoist.
static bool isInvariant(const Value *V, const BlockSet &Later) {
  SmallSetVector<const Value *, 8> Inputs;
  Inputs.insert(V);
  for (size_t Next = 0; Next != Inputs.size(); ++Next) {
    const auto *I = dyn_cast<Instruction>(Inputs[Next]);
    if (!I || !Later.contains(I->getParent()))
      continue;
    if (isa<PHINode>(I) || I->mayReadOrWriteMemory() ||
        Inputs.size() > MaxOperandSteps)
      return false;
    Inputs.insert_range(I->operand_values());
  }
  return true;
}

/// The loads at constant offsets from \p Actual, if no store can change them.
static uint64_t countFixedLoads(const CallBase &Call, const Use &Actual,
                                InlineFacts &Facts) {
  const Function *Callee = InlineFacts::getDefinedCallee(Call);
  if (!Callee || !Call.onlyReadsMemory() || Call.isNoInline() ||
      Actual.getOperandNo() >= Callee->arg_size() ||
      !Actual->getType()->isPointerTy())
    return 0;
  const auto *Base = dyn_cast<Argument>(getPointerOrigin(Actual));
  if (!Base || !Base->hasNoAliasAttr())
    return 0;
  InlinedPointerFate Fate =
      getPointerFate(*Callee->getArg(Actual.getOperandNo()), Facts);
  return Fate.isFreed() ? Fate.Accesses : 0;
}

uint64_t llvm::countHoistableLoads(const CallBase &Call, InlineFacts &Facts) {
  BlockSet Later;
  auto HasManyLoads = [&](const Use &Actual) {
    return countFixedLoads(Call, Actual, Facts) > FewLoads;
  };
  auto Stays = [&](const Use &Actual) {
    return HasManyLoads(Actual) && isInvariant(Actual, Later);
  };
  if (none_of(Call.args(), HasManyLoads) ||
      searchOnward(Call, &Later) != true || none_of(Call.args(), Stays))
    return 0;

  const Instruction *First = &Call;
  for (unsigned N = 0; N != MaxNeighborSteps && First->getPrevNode(); ++N)
    First = First->getPrevNode();

  // Calls that are alike load the same values.
  SmallDenseSet<std::pair<const Value *, const Value *>> Seen;
  uint64_t Loads = 0;
  unsigned Steps = 0;
  for (const Instruction *I = First; I && Steps++ <= 2 * MaxNeighborSteps;
       I = I->getNextNode()) {
    const auto *Neighbor = dyn_cast<CallBase>(I);
    if (!Neighbor)
      continue;
    for (const Use &Actual : Neighbor->args())
      if (Seen.insert({Neighbor->getCalledOperand(), Actual}).second)
        if (uint64_t Fixed = countFixedLoads(*Neighbor, Actual, Facts);
            Fixed && isInvariant(Actual, Later))
          Loads = SaturatingAdd(Loads, Fixed);
  }
  return Loads;
}
