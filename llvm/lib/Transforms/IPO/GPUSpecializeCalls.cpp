//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "llvm/Transforms/IPO/GPUSpecializeCalls.h"
#include "llvm/Analysis/AssumptionCache.h"
#include "llvm/Analysis/BlockFrequencyInfo.h"
#include "llvm/Analysis/GPUInlineOptions.h"
#include "llvm/Analysis/InlineAdvisor.h"
#include "llvm/Analysis/InlineFacts.h"
#include "llvm/Analysis/OptimizationRemarkEmitter.h"
#include "llvm/Analysis/UniformityAnalysis.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/Debug.h"
#include "llvm/Transforms/IPO/GPUCallOverheads.h"
#include "llvm/Transforms/IPO/GPUCallRewriter.h"
#include "llvm/Transforms/IPO/GPUCalleeLinkage.h"
#include "llvm/Transforms/InstCombine/InstCombine.h"
#include "llvm/Transforms/Scalar/EarlyCSE.h"
#include "llvm/Transforms/Scalar/SROA.h"
#include "llvm/Transforms/Scalar/SimplifyCFG.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;
using namespace llvm::gpu;

#define DEBUG_TYPE "gpu-specialize"

/// Splitting a closure shows the locals that it had captured, one level a
/// round.
static constexpr unsigned MaxSplitRounds = 3;

/// Enough for each address space, with and without a local. Tiny functions
/// would otherwise be copied once for each function that they are passed.
static constexpr unsigned MaxCopies = 8;

/// The functions that are called, each before its callees.
static SmallVector<Function *, 0> getTopDownOrder(Module &M,
                                                  InlineFacts &Facts) {
  SmallVector<Function *, 0> Order;
  for (Function &F : M.getFunctionDefs())
    if (!F.use_empty())
      Order.push_back(&F);
  stable_sort(Order, [&](const Function *A, const Function *B) {
    // By name among equals, or their order in the module could decide.
    return std::pair(Facts.getSummary(*B).Height, A->getName()) <
           std::pair(Facts.getSummary(*A).Height, B->getName());
  });
  return Order;
}

namespace {
struct CallGroup {
  SmallVector<CallInst *, 4> Calls;
  /// What all of them allow, and what that is worth to all of them.
  CallPlan Plan;

  void add(ArrayRef<CallInst *> More, const CallPlan &Theirs) {
    if (Calls.empty())
      Plan = Theirs;
    else
      Plan.merge(Theirs);
    append_range(Calls, More);
  }
};

/// What earlier sweeps have done to a function, so that limits hold for them
/// all.
struct Lineage {
  uint64_t MovedBytes = 0;
  bool WasWeak = false;
  /// An original that stays only for other files, as its calls have left it.
  bool IsIdle = false;
  /// Shared by all versions of one original.
  std::shared_ptr<unsigned> Copies = std::make_shared<unsigned>();
};
using Lineages = ValueMap<const Value *, Lineage>;

/// One pass from the kernels down, with one kind of plan.
class Sweep {
public:
  Sweep(Module &M, FunctionAnalysisManager &FAM, InlineStage Stage,
        Lineages &History)
      : M(M), FAM(FAM), Facts(M, FAM, Stage), History(History) {}

  bool makeCalleesPrivate();
  bool splitLocals(FunctionPassManager &Promote);
  bool passValues(FunctionPassManager &Simplify);
  bool forwardParameters(FunctionPassManager &Simplify);
  bool informBackEnd();

private:
  bool isUniform(const Use &Actual);
  using Planner = function_ref<CallPlan(const CallBase &)>;
  SmallVector<CallGroup, 2> chooseGroups(Function &F, Planner GetPlan);
  SmallVector<Function *, 2> specialize(Function &F, Planner GetPlan);

  Module &M;
  FunctionAnalysisManager &FAM;
  InlineFacts Facts;
  Lineages &History;
  /// For each caller, as they were before any of its calls was rewritten.
  DenseMap<const Function *, DenseSet<const Use *>> UniformArguments;
};
} // namespace

static void erase(Function &F, FunctionAnalysisManager &FAM) {
  FAM.clear(F, F.getName());
  F.eraseFromParent();
}

/// A valid program may convert a float that is out of range, and never read the
/// result. Folded to poison, that would spoil the other fields of a struct that
/// is copied or passed as one integer.
static void freezeConversions(Function &F) {
  for (Instruction &I : instructions(F))
    if (isa<FPToSIInst, FPToUIInst>(I) &&
        !all_of(I.users(), IsaPred<FreezeInst>)) {
      auto *Frozen = new FreezeInst(&I, "", std::next(I.getIterator()));
      I.replaceAllUsesWith(Frozen);
      Frozen->setOperand(0, &I);
    }
}

static void clean(Function &F, FunctionPassManager &FPM,
                  FunctionAnalysisManager &FAM) {
  freezeConversions(F);
  FAM.invalidate(F, PreservedAnalyses::none());
  FPM.run(F, FAM);
}

SmallVector<CallGroup, 2> Sweep::chooseGroups(Function &F, Planner GetPlan) {
  SmallVector<CallGroup, 2> Groups, Chosen;
  std::map<SmallVector<Fitting::Key, 4>, unsigned> GroupOf;
  bool HasOtherUses = false;
  bool Stays = !Facts.isRemovable(F) || Facts.mayBeUsedElsewhere(F);
  F.removeDeadConstantUsers();
  for (Use &U : F.uses()) {
    auto *Call = dyn_cast<CallInst>(U.getUser());
    if (!Call || !Call->isCallee(&U) || !canSpecialize(*Call, Facts)) {
      HasOtherUses = true;
      continue;
    }
    if (Stays && History[Call->getCaller()].IsIdle)
      continue;
    CallPlan Plan = GetPlan(*Call);
    auto [It, IsNew] = GroupOf.try_emplace(Plan.getKey(), Groups.size());
    (IsNew ? Groups.emplace_back() : Groups[It->second]).add(Call, Plan);
  }
  stable_sort(Groups, [](const CallGroup &A, const CallGroup &B) {
    return A.Plan.getWorth() > B.Plan.getWorth();
  });

  // Each further copy is likelier to miss in the instruction cache.
  const uint64_t Size = Facts.getSize(F).Instructions;
  const uint64_t Budget = Facts.getTarget()->Options->GrowthBudget;
  auto IsWorthCopy = [&](double Gain) {
    uint64_t Count = *History[&F].Copies + Chosen.size() + 1,
             Copies = Count * Size;
    LLVM_DEBUG(dbgs() << F.getName() << ": copies of " << Copies
                      << " instructions would gain " << Gain << "\n");
    return Gain >= Copies && Count <= MaxCopies &&
           (!Budget || Copies <= Budget);
  };
  // A group has to pay for a copy with what it does not share with the others.
  CallGroup All, Rest;
  for (const CallGroup &Group : Groups)
    All.add(Group.Calls, Group.Plan);
  for (CallGroup &Group : Groups) {
    if (IsWorthCopy(Group.Plan.getWorth(/*Beyond=*/All.Plan)))
      Chosen.push_back(std::move(Group));
    else
      Rest.add(Group.Calls, Group.Plan);
  }
  // An original that is left with no call never runs. It costs compile time if
  // it has to stay, which an eighth of its size stands for.
  double Gain = Rest.Plan.getWorth();
  if (!Rest.Plan.Fittings.empty() &&
      (HasOtherUses ? IsWorthCopy(Gain) : !Stays || IsWorthCopy(8 * Gain)))
    Chosen.push_back(std::move(Rest));
  return Chosen;
}

static void emitRemarks(const CallGroup &Group,
                        OptimizationRemarkEmitter &&ORE) {
  const CallInst *Call = Group.Calls.front();
  for (const Fitting &F : Group.Plan.Fittings) {
    // In the order of Fitting::KindT.
    static constexpr std::pair<const char *, const char *> Texts[] = {
        {"ByValue", "by value"},
        {"Constant", "as a constant"},
        {"AddressSpace", "with its address space"},
        {"Uniform", "as a uniform value"}};
    if (F.Kind == Fitting::Private)
      continue;
    ORE.emit([&] {
      return OptimizationRemark(DEBUG_TYPE, Texts[F.Kind].first, Call)
             << "'" << ore::NV("Callee", Call->getCalledFunction())
             << "' takes argument " << ore::NV("Argument", F.ArgNo + 1) << " "
             << Texts[F.Kind].second << " in "
             << ore::NV("Calls", Group.Calls.size()) << " of its calls";
    });
  }
}

/// Returns the new versions of \p F, which it may erase.
SmallVector<Function *, 2> Sweep::specialize(Function &F, Planner GetPlan) {
  SmallVector<Function *, 2> Versions;
  bool IsWeak = Facts.mayBeSwapped(F);
  bool CanGo = Facts.isRemovable(F) && !Facts.mayBeUsedElsewhere(F);
  for (const CallGroup &Group : chooseGroups(F, GetPlan)) {
    emitRemarks(Group,
                OptimizationRemarkEmitter(Group.Calls.front()->getCaller()));
    if (Facts.mayBeUsedElsewhere(F))
      Facts.keepDefinition(F);
    bool TakeBody = CanGo && F.hasNUses(Group.Calls.size());
    Versions.push_back(
        &rewriteCalls(F, Group.Calls, Group.Plan, TakeBody, Facts));
    Lineage Inherited = History[&F];
    *Inherited.Copies += !TakeBody;
    Inherited.WasWeak |= IsWeak;
    for (const Fitting &Each : Group.Plan.Fittings)
      Inherited.MovedBytes += Each.MovedBytes;
    History[Versions.back()] = Inherited;
  }
  History[&F].IsIdle |= !Versions.empty() && all_of(F.users(), [&](User *U) {
    auto *Call = dyn_cast<CallInst>(U);
    return Call && History.lookup(Call->getCaller()).IsIdle;
  });
  // A constant may also have killed its last call.
  if (CanGo && F.use_empty()) {
    UniformArguments.erase(&F);
    erase(F, FAM);
  }
  return Versions;
}

bool Sweep::makeCalleesPrivate() {
  bool Changed = false;
  if (Facts.isLinked())
    for (Function *F : getTopDownOrder(M, Facts))
      Changed |= !specialize(*F, [&](const CallBase &Call) {
                    return planPrivateCallee(Call, Facts);
                  }).empty();
  return Changed;
}

bool Sweep::splitLocals(FunctionPassManager &Promote) {
  // A rewrite leaves the summaries of its callers' locals true.
  SmallSetVector<Function *, 8> Touched;
  for (Function *F : getTopDownOrder(M, Facts)) {
    for (Function *New : specialize(*F, [&](const CallBase &Call) {
           return planByValue(Call, Facts, History[F].MovedBytes);
         })) {
      Touched.insert(New);
      for (User *Call : New->users())
        Touched.insert(cast<CallInst>(Call)->getFunction());
    }
  }
  for (Function *F : Touched)
    clean(*F, Promote, FAM);
  return !Touched.empty();
}

/// The analysis takes an undefined value for whatever the other lanes have. A
/// later pass may choose otherwise.
static bool mayBeUndefinedInSomeLane(const Value *V) {
  constexpr unsigned MaxSteps = 64;
  SmallSetVector<const Value *, 8> Inputs;
  Inputs.insert(V);
  for (size_t Next = 0; Next != Inputs.size(); ++Next) {
    if (isa<UndefValue>(Inputs[Next]) || Next == MaxSteps)
      return true;
    if (const auto *I = dyn_cast<Instruction>(Inputs[Next]))
      Inputs.insert_range(I->operand_values());
  }
  return false;
}

bool Sweep::isUniform(const Use &Actual) {
  Function &Caller = *cast<Instruction>(Actual.getUser())->getFunction();
  auto [It, IsNew] = UniformArguments.try_emplace(&Caller);
  // Only these keep their lanes together for a call that becomes convergent.
  if (IsNew && (Caller.hasKernelCallingConv() || Caller.isConvergent())) {
    FAM.invalidate(Caller, PreservedAnalyses::allInSet<CFGAnalyses>());
    UniformityInfo Uniformity = UniformityInfoAnalysis().run(Caller, FAM);
    for (const Instruction &I : instructions(Caller))
      if (getDefinedCallee(I))
        for (const Use &U : cast<CallBase>(I).args())
          if (!Uniformity.isDivergentUse(U) && !mayBeUndefinedInSomeLane(U))
            It->second.insert(&U);
  }
  return It->second.contains(&Actual);
}

bool Sweep::passValues(FunctionPassManager &Simplify) {
  bool Changed = false;
  auto GetPlan = [&](const CallBase &Call) {
    return planValues(Call, Facts,
                      [&](const Use &Actual) { return isUniform(Actual); });
  };
  // Each new version is simplified at once, which shows what it passes on.
  for (Function *F : getTopDownOrder(M, Facts)) {
    for (Function *New : specialize(*F, GetPlan)) {
      clean(*New, Simplify, FAM);
      Changed = true;
    }
  }
  return Changed;
}

bool Sweep::forwardParameters(FunctionPassManager &Simplify) {
  SmallVector<Function *, 8> Touched;
  for (Function &F : M.getFunctionDefs())
    if (F.hasKernelCallingConv() && forwardKernelParameters(F, Facts))
      Touched.push_back(&F);
  for (Function *F : Touched)
    clean(*F, Simplify, FAM);
  return !Touched.empty();
}

bool Sweep::informBackEnd() {
  bool Changed = false;
  for (Function &F : M.getFunctionDefs())
    Changed |= F.hasKernelCallingConv() && markReadOnlyParameters(F, Facts);
  SmallPtrSet<const Function *, 16> Spared;
  SmallVector<Function *, 16> Copies;
  for (Function *F : getTopDownOrder(M, Facts)) {
    Changed |= spareSavedRegisters(*F, Facts, Spared);
    if (History.lookup(F).WasWeak)
      Copies.push_back(F);
  }
  return chooseCalleeLinkage(M, Copies, Facts) || Changed;
}

static bool tryInlining(CallBase &Call, InlineAdvisor &Advisor,
                        FunctionAnalysisManager &FAM) {
  std::unique_ptr<InlineAdvice> Advice = Advisor.getAdvice(Call);
  if (!Advice->isInliningRecommended()) {
    Advice->recordUnattemptedInlining();
    return false;
  }
  auto GetAssumptions = [&](Function &F) -> AssumptionCache & {
    return FAM.getResult<AssumptionAnalysis>(F);
  };
  InlineFunctionInfo Info(
      GetAssumptions, /*PSI=*/nullptr,
      &FAM.getResult<BlockFrequencyAnalysis>(*Call.getCaller()),
      &FAM.getResult<BlockFrequencyAnalysis>(*Call.getCalledFunction()));
  freezeConversions(*Call.getCalledFunction());
  InlineResult Result = InlineFunction(Call, Info, /*MergeAttributes=*/true);
  if (Result.isSuccess())
    Advice->recordInlining();
  else
    Advice->recordUnsuccessfulInlining(Result);
  return Result.isSuccess();
}

/// The inliner cannot know that a call is the last without depending on the
/// order of callers. And it has left the call in a wrapper for later.
static bool inlineLeftovers(Module &M, FunctionAnalysisManager &FAM,
                            InlineStage Stage, FunctionPassManager &Simplify) {
  InlineFacts Facts(M, FAM, Stage);
  DefaultInlineAdvisor Advisor(M, FAM, getInlineParams(),
                               {Stage.Phase, InlinePass::ModuleInliner}, Stage);
  SmallSetVector<Function *, 8> Touched;
  for (Function *F : getTopDownOrder(M, Facts)) {
    if (Facts.isRecursive(*F))
      continue;
    assert(!Touched.contains(F) && "A callee came before its caller");
    F->removeDeadConstantUsers();
    SmallVector<CallBase *, 2> Calls;
    for (Use &U : F->uses())
      if (auto *Call = dyn_cast<CallBase>(U.getUser());
          Call && Call->isCallee(&U) && Call->getCalledFunction() &&
          !Call->isNoInline() &&
          (Call == Facts.getLastCall(*F) || isWrapper(*Call->getCaller())))
        Calls.push_back(Call);
    for (CallBase *Call : Calls)
      if (Function *Caller = Call->getCaller();
          tryInlining(*Call, Advisor, FAM))
        Touched.insert(Caller);
    if (!Calls.empty() && F->use_empty() && F->isDiscardableIfUnused() &&
        Facts.isRemovable(*F))
      erase(*F, FAM);
  }
  for (Function *F : Touched)
    clean(*F, Simplify, FAM);
  return !Touched.empty();
}

PreservedAnalyses GPUSpecializeCallsPass::run(Module &M,
                                              ModuleAnalysisManager &MAM) {
  auto &FAM = MAM.getResult<FunctionAnalysisManagerModuleProxy>(M).getManager();
  InlineStage Stage{Phase, /*Specializes=*/true, /*IsFinal=*/true};
  // A link sees all the calls, and makes each version only once.
  if (InlineFacts Facts(M, FAM, Stage);
      !Facts.getTarget() || Facts.isBeforeLTO())
    return PreservedAnalyses::all();
  Lineages History;
  auto Start = [&] { return Sweep(M, FAM, Stage, History); };

  // One rewrite shows the next. Promote is for functions whose locals were
  // split, and Simplify for those that have learned of their arguments or
  // received a callee's body.
  FunctionPassManager Promote, Simplify;
  Promote.addPass(SROAPass(SROAOptions::PreserveCFG));
  Simplify.addPass(SROAPass(SROAOptions::PreserveCFG));
  Simplify.addPass(EarlyCSEPass());
  Simplify.addPass(InstCombinePass());
  Simplify.addPass(SimplifyCFGPass());
  Simplify.addPass(SROAPass(SROAOptions::PreserveCFG));

  bool Changed = Start().makeCalleesPrivate();
  Stage.MustBeExact = Stage.IsRepeat = true;
  Changed |= Start().forwardParameters(Simplify);
  for (unsigned Round = 0;
       Round != MaxSplitRounds && Start().splitLocals(Promote); ++Round)
    Changed = true;
  Changed |= Start().passValues(Simplify);
  Changed |= inlineLeftovers(M, FAM, Stage, Simplify);
  Changed |= Start().informBackEnd();
  return Changed ? PreservedAnalyses::none() : PreservedAnalyses::all();
}
