//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "llvm/Transforms/Scalar/GPUFlattenSwitches.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/GPUBodySummary.h"
#include "llvm/Analysis/GPUInlineOptions.h"
#include "llvm/Analysis/GPUTargetInfo.h"
#include "llvm/Analysis/OptimizationRemarkEmitter.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/IR/ProfDataUtils.h"
#include "llvm/Transforms/Scalar/EarlyCSE.h"
#include "llvm/Transforms/Scalar/SimplifyCFG.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::gpu;
using namespace llvm::PatternMatch;

#define DEBUG_TYPE "gpu-flatten-switches"

/// Even where all lanes agree, a small switch runs about half a dozen
/// instructions, and two or three of those are jumps that stall.
static constexpr uint64_t MaxInstructions = 12;

namespace {
/// A switch whose ways all meet again at once.
class FlatSwitch {
public:
  explicit FlatSwitch(SwitchInst &Switch)
      : Switch(Switch), Head(Switch.getParent()) {}

  bool canRewrite();
  uint64_t countInstructions() const;
  void rewrite();

private:
  Value *getResult(const PHINode &Phi, BasicBlock *Way) const {
    return Phi.getIncomingValueForBlock(Way == Join ? Head : Way);
  }
  /// The way that is left when no comparison holds.
  BasicBlock *getLastWay() const {
    return Switch.defaultDestUnreachable()
               ? Switch.case_begin()->getCaseSuccessor()
               : Switch.getDefaultDest();
  }

  /// The cases that need a select, as their result is not the last way's.
  auto getChoices(const PHINode &Phi) const {
    return make_filter_range(Switch.cases(), [this, &Phi](const auto &Case) {
      return getResult(Phi, Case.getCaseSuccessor()) !=
             getResult(Phi, getLastWay());
    });
  }

  SwitchInst &Switch;
  BasicBlock *Head, *Join = nullptr;
  /// The blocks between those two.
  SmallSetVector<BasicBlock *, 4> Arms;
};
} // namespace

/// Whether \p I is one fast instruction, which no lane can tell from not having
/// run. TTI prices a funnel shift at six, and a power function at one.
static bool isCheap(const Instruction &I) {
  auto IsNarrow = [](const Value *V) {
    Type *Ty = V->getType();
    unsigned Bits = Ty->getScalarSizeInBits();
    return (Ty->isIntegerTy() || Ty->isHalfTy() || Ty->isFloatTy()) &&
           isPowerOf2_32(Bits) && Bits <= 8 * RegisterBytes;
  };
  if (const auto *Call = dyn_cast<IntrinsicInst>(&I))
    return IsNarrow(Call) && (isa<MinMaxIntrinsic>(Call) ||
                              is_contained({Intrinsic::fshl, Intrinsic::fshr},
                                           Call->getIntrinsicID()));
  return isa<BinaryOperator, UnaryOperator, CmpInst, SelectInst, CastInst>(I) &&
         !I.isIntDivRem() && !I.isFPDivRem() && IsNarrow(&I) &&
         all_of(I.operand_values(), IsNarrow);
}

static bool isArm(const BasicBlock &Way, const BasicBlock *Head) {
  const Instruction *End = Way.getTerminator();
  return Way.getUniquePredecessor() == Head && !Way.hasAddressTaken() &&
         isa<BranchInst>(End) && End->getNumSuccessors() == 1 &&
         !End->hasMetadata(LLVMContext::MD_loop) &&
         all_of(drop_end(Way), isCheap);
}

bool FlatSwitch::canRewrite() {
  if (!Switch.getNumCases() || Switch.getNumCases() > MaxInstructions ||
      Switch.hasMetadata(LLVMContext::MD_loop))
    return false;
  for (BasicBlock *Way :
       drop_begin(successors(&Switch), Switch.defaultDestUnreachable())) {
    if (isArm(*Way, Head)) {
      Arms.insert(Way);
      Way = Way->getSingleSuccessor();
    }
    if (Join && Join != Way)
      return false;
    Join = Way;
  }
  return Join != Head && all_of(Join->phis(), [&](const PHINode &Phi) {
           return Phi.getType()->isSized();
         });
}

/// Of the rewritten switch: comparisons, the arms' work, and selects.
uint64_t FlatSwitch::countInstructions() const {
  auto CountRegisters = [&](const Value &V) {
    TypeSize Bytes = Switch.getDataLayout().getTypeStoreSize(V.getType());
    return divideCeil(Bytes.getKnownMinValue(), RegisterBytes);
  };
  uint64_t Count = (Switch.getNumCases() - Switch.defaultDestUnreachable()) *
                   CountRegisters(*Switch.getCondition());
  for (const BasicBlock *Arm : Arms)
    Count += Arm->size() - 1;
  for (const PHINode &Phi : Join->phis())
    Count += range_size(getChoices(Phi)) * CountRegisters(Phi);
  return Count;
}

/// Whether nearly all lanes are known to go one way, and so skip the others.
static bool isPredictable(const SwitchInst &Switch,
                          const TargetTransformInfo &TTI) {
  SmallVector<uint32_t, 8> Weights;
  uint64_t Total = 0;
  return extractBranchWeights(Switch, Weights) &&
         extractProfTotalWeight(Switch, Total) && Total &&
         BranchProbability::getBranchProbability(*max_element(Weights), Total) >
             TTI.getPredictableBranchThreshold();
}

/// Once hoisted, \p I may stand in for a twin after the switch. EarlyCSE then
/// keeps only the flags that they share, but overlooks their metadata, and the
/// flags of the comparison under a select.
static void dropAssumptions(Instruction &I) {
  I.dropPoisonGeneratingMetadata();
  Value *Condition = isa<SelectInst>(I) ? I.getOperand(0) : &I;
  if (Value *Negated; match(Condition, m_Not(m_Value(Negated))))
    Condition = Negated;
  if (auto *Compare = dyn_cast<CmpInst>(Condition))
    Compare->dropPoisonGeneratingFlags();
}

void FlatSwitch::rewrite() {
  for (BasicBlock *Arm : Arms) {
    for_each(*Arm, dropAssumptions);
    hoistAllInstructionsInto(Head, &Switch, Arm);
  }

  IRBuilder<> Builder(&Switch);
  SmallVector<Value *, 4> Results;
  for (const PHINode &Phi : Join->phis()) {
    Value *Result = getResult(Phi, getLastWay());
    for (auto Case : getChoices(Phi))
      Result = Builder.CreateSelect(
          Builder.CreateICmpEQ(Switch.getCondition(), Case.getCaseValue()),
          getResult(Phi, Case.getCaseSuccessor()), Result);
    Results.push_back(Result);
  }

  for (BasicBlock *Way : successors(&Switch))
    Way->removePredecessor(Head, /*KeepOneInputPHIs=*/true);
  for (auto [Phi, Result] : zip_equal(Join->phis(), Results))
    Phi.addIncoming(Result, Head);
  Builder.CreateBr(Join);
  Switch.eraseFromParent();
  DeleteDeadBlocks(Arms.getArrayRef());
  MergeBlockIntoPredecessor(Join);
}

PreservedAnalyses GPUFlattenSwitchesPass::run(Function &F,
                                              FunctionAnalysisManager &FAM) {
  const TargetTransformInfo &TTI = FAM.getResult<TargetIRAnalysis>(F);
  GPUTargetInfo Target;
  if (!TTI.getGPUTargetInfo(F, Target) ||
      !Target.Options->allows(Rewrite::Switches))
    return PreservedAnalyses::all();

  // In this order, each merge moves only one block's instructions.
  SmallVector<SwitchInst *, 8> Switches;
  for (BasicBlock *BB : ReversePostOrderTraversal<Function *>(&F))
    if (auto *Switch = dyn_cast<SwitchInst>(BB->getTerminator()))
      Switches.push_back(Switch);

  bool Changed = false;
  for (SwitchInst *Switch : Switches) {
    FlatSwitch Flat(*Switch);
    if (!Flat.canRewrite() || Flat.countInstructions() > MaxInstructions ||
        isPredictable(*Switch, TTI))
      continue;
    FAM.getResult<OptimizationRemarkEmitterAnalysis>(F).emit([&] {
      return OptimizationRemark(DEBUG_TYPE, "Flattened", Switch)
             << "a switch with " << ore::NV("Cases", Switch->getNumCases())
             << " cases became selects";
    });
    Flat.rewrite();
    Changed = true;
  }
  if (!Changed)
    return PreservedAnalyses::all();

  // Where the cases of an outer switch now make the same selects, one result is
  // fewer registers to share than the back end's choice, the arms' values.
  FAM.invalidate(F, PreservedAnalyses::none());
  FunctionPassManager Cleanup;
  Cleanup.addPass(EarlyCSEPass());
  Cleanup.addPass(SimplifyCFGPass(SimplifyCFGOptions().hoistCommonInsts(true)));
  Cleanup.run(F, FAM);
  return PreservedAnalyses::none();
}
