//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "llvm/Analysis/GPUBodySummary.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/CycleInfo.h"
#include "llvm/IR/DataLayout.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;
using namespace llvm::gpu;

const Function *gpu::getDefinedCallee(const Instruction &I) {
  const auto *Call = dyn_cast<CallBase>(&I);
  const Function *Callee = Call ? Call->getCalledFunction() : nullptr;
  return Callee && !Callee->isDeclaration() ? Callee : nullptr;
}

bool gpu::isWrapper(const Function &F) {
  auto Body = F.getEntryBlock().instructionsWithoutDebug();
  return isa<CallInst>(*Body.begin()) &&
         isa<ReturnInst>(*std::next(Body.begin()));
}

uint64_t gpu::getLocalSize(const AllocaInst &Local) {
  TypeSize Element =
      Local.getDataLayout().getTypeAllocSize(Local.getAllocatedType());
  const auto *Count = dyn_cast<ConstantInt>(Local.getArraySize());
  return SaturatingMultiply<uint64_t>(Element.getKnownMinValue(),
                                      Count ? Count->getLimitedValue() : 1);
}

/// A second copy of a label would not assemble.
static bool mayDefineLabel(const CallBase &Call) {
  const auto *Asm = dyn_cast<InlineAsm>(Call.getCalledOperand());
  return Asm && any_of(split(Asm->getAsmString(), '\n'), [](StringRef Line) {
           StringRef Word = getToken(Line).first;
           return Word.contains(':') && !Word.contains("::");
         });
}

/// A copy would have a variable of its own, or lack a parameter of that name.
static bool isTiedToFunction(const CallBase &Call) {
  const auto *Asm = dyn_cast<InlineAsm>(Call.getCalledOperand());
  if (!Asm)
    return false;
  SmallVector<StringRef, 16> Words;
  SplitString(Asm->getAsmString(), Words, " \t\n;{");
  return any_of(Words, [](StringRef Word) {
    return is_contained({".global", ".shared"}, Word) ||
           Word.contains("_param_");
  });
}

BodySummary::BodySummary(const Function &F) {
  for (const BasicBlock &BB : F) {
    CanSpecialize &= !BB.hasAddressTaken();
    for (const Instruction &I : BB) {
      ++SizeOverLeaves;
      if (const auto *Local = dyn_cast<AllocaInst>(&I)) {
        FrameBytes = SaturatingAdd(FrameBytes, getLocalSize(*Local));
        HasDynamicFrame |= !Local->isStaticAlloca();
      }
      const auto *Call = dyn_cast<CallBase>(&I);
      if (!Call)
        continue;
      CanCopy &= !Call->cannotDuplicate() && !isTiedToFunction(*Call);
      CanSpecialize &=
          CanCopy && !Call->isMustTailCall() && !mayDefineLabel(*Call);
      HasIndirectCall |= Call->isIndirectCall();
      if (const Function *Callee = getDefinedCallee(I))
        Callees[Callee] += !Call->isNoInline();
    }
  }
}

void BodySummary::addCallee(const BodySummary &Callee, unsigned Calls) {
  Height = std::max(Height, Callee.Height + 1);
  ReachesRecursion |= Callee.ReachesRecursion;
  NoInlineFrameBytes = std::max(
      NoInlineFrameBytes,
      SaturatingAdd(Callee.NoInlineFrameBytes, Calls ? 0 : Callee.FrameBytes));
  if (!Callee.isLeaf())
    SizeOverLeaves = Calls ? SaturatingMultiplyAdd<uint64_t>(
                                 Callee.SizeOverLeaves, Calls, SizeOverLeaves)
                           : UINT64_MAX;
}

uint64_t gpu::countRegisters(const Value &V, const DataLayout &DL) {
  Type *Ty = V.getType();
  if (!Ty->isSized() || Ty->isIntegerTy(1) || isa<AllocaInst>(V))
    return 0;
  return divideCeil(DL.getTypeStoreSize(Ty).getKnownMinValue(), RegisterBytes);
}

/// Lays the blocks out in a line, as a linear-scan allocator does. A value is
/// live from its definition to its last use, and all through any cycle that it
/// enters.
RegisterEstimate gpu::estimateRegisters(const Function &F) {
  const DataLayout &DL = F.getDataLayout();
  CycleInfo Cycles;
  Cycles.compute(const_cast<Function &>(F));
  ReversePostOrderTraversal<const Function *> Blocks(&F);
  // Of a block or a cycle, where it ends.
  DenseMap<const void *, unsigned> Positions;
  unsigned End = 0;
  for (const BasicBlock *BB : Blocks) {
    for (const Instruction &I : *BB)
      Positions[&I] = ++End;
    Positions[BB] = End;
    for (Cycle *C = Cycles.getCycle(BB); C; C = C->getParentCycle())
      Positions[C] = End;
  }

  RegisterEstimate Estimate;
  SmallDenseMap<const Value *, bool, 32> IsUsedInCycle;
  DenseMap<const Value *, unsigned> LastUses;
  for (const BasicBlock *BB : Blocks) {
    for (const Instruction &I : *BB) {
      const auto *Phi = dyn_cast<PHINode>(&I);
      for (const Use &U : I.operands()) {
        if (isa<ConstantFP>(U))
          IsUsedInCycle[U] |= Cycles.getCycle(BB) != nullptr;
        // A constant offset folds into the access.
        const Value *V = U->stripInBoundsConstantOffsets();
        const auto *Def = dyn_cast<Instruction>(V);
        if (!Def && !isa<Argument>(V))
          continue;
        const BasicBlock *At = Phi ? Phi->getIncomingBlock(U) : BB;
        unsigned Until = Phi ? Positions.lookup(At) : Positions.lookup(&I);
        for (Cycle *C = Cycles.getCycle(At);
             C && !(Def && C->contains(Def->getParent()));
             C = C->getParentCycle())
          Until = Positions.lookup(C);
        unsigned &Last = LastUses[V];
        Last = std::max(Last, Until);
      }
    }
  }

  for (auto [C, IsHoisted] : IsUsedInCycle)
    Estimate.Constants += IsHoisted ? 0 : countRegisters(*C, DL);

  SmallVector<int64_t, 0> Changes(End + 1);
  for (auto [V, Last] : LastUses) {
    Changes[Positions.lookup(V)] += countRegisters(*V, DL);
    Changes[Last] -= countRegisters(*V, DL);
  }
  int64_t Live = 0;
  for (int64_t Change : Changes)
    Estimate.Live = std::max<int64_t>(Estimate.Live, Live += Change);
  return Estimate;
}
