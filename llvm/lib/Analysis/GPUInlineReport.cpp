//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "llvm/Analysis/GPUInlineReport.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/AssumptionCache.h"
#include "llvm/Analysis/BlockFrequencyInfo.h"
#include "llvm/Analysis/GPUInlineNames.h"
#include "llvm/Analysis/GPUInlineOptions.h"
#include "llvm/Analysis/InlineDecision.h"
#include "llvm/Analysis/InlineExplanation.h"
#include "llvm/Analysis/InlineFacts.h"
#include "llvm/Analysis/OptimizationRemarkEmitter.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/CommandLine.h"

using namespace llvm;
using namespace llvm::gpu;
using ore::NV;

#define DEBUG_TYPE "gpu-inline"

static cl::opt<unsigned> ReportLimit(
    "gpu-inline-report-limit", cl::Hidden, cl::init(4),
    cl::desc("Callees to print per kernel in the gpu-inline report; a remark "
             "file gets all (0 = no limit)"));

static constexpr unsigned MaxLocalsNamed = 3;
/// What an AMDGPU function takes just to save its return address.
static constexpr uint64_t MinFrameBytes = 16;

namespace {
/// The calls to one callee that stayed for one kind of reason.
struct CallGroup {
  /// The one that holds the most.
  CallBase *Example = nullptr;
  uint64_t ExampleBytes = 0;
  unsigned Sites = 0;
  LocalSet Locals;
  /// The bytes of Locals and of the callee's frame.
  uint64_t Weight = 0;
};

class KernelReporter {
public:
  KernelReporter(Module &M, FunctionAnalysisManager &FAM, unsigned OptLevel,
                 InlineStage Stage);

  void report(Function &Kernel, StringRef Name);

private:
  auto getTLI() {
    return [this](Function &F) -> const TargetLibraryInfo & {
      return FAM.getResult<TargetLibraryAnalysis>(F);
    };
  }
  SmallVector<Function *, 4> getCallees(const CallBase &Call) const;
  uint64_t getCalleeBytes(const CallBase &Call);
  bool needsFrameForCalls(const CallBase &Call);
  StringRef findObstacle(CallBase &Call);
  void appendJudgement(OptimizationRemarkAnalysis &Remark, CallBase &Call);
  void appendLocals(OptimizationRemarkAnalysis &Remark, const LocalSet &Locals,
                    StringRef Key, bool SayIfFreed);
  OptimizationRemarkAnalysis describe(const CallGroup &Group,
                                      const Function &Kernel);

  FunctionAnalysisManager &FAM;
  InlineParams Params;
  InlineFacts Facts;
  /// The functions whose addresses are taken.
  DenseMap<const FunctionType *, SmallVector<Function *, 4>> Targets;
};
} // namespace

static bool isSuppliedByDriver(const Function &F) {
  return is_contained({"vprintf", "malloc", "free", "__assertfail"},
                      F.getName());
}

KernelReporter::KernelReporter(Module &M, FunctionAnalysisManager &FAM,
                               unsigned OptLevel, InlineStage Stage)
    : FAM(FAM), Params(getInlineParams(OptLevel, /*SizeOptLevel=*/0)),
      Facts(M, FAM, Stage) {
  Params.ComputeFullInlineCost = true;
  Facts.findKernelContexts(M);
  for (Function &F : M.getFunctionDefs())
    if (F.hasAddressTaken() && !F.hasKernelCallingConv())
      Targets[F.getFunctionType()].push_back(&F);
}

/// The functions of this module that \p Call may run.
SmallVector<Function *, 4>
KernelReporter::getCallees(const CallBase &Call) const {
  if (getDefinedCallee(Call))
    return {Call.getCalledFunction()};
  if (!Call.isIndirectCall())
    return {};
  SmallVector<Function *, 4> Callees = Targets.lookup(Call.getFunctionType());
  if (const MDNode *Known = Call.getMetadata(LLVMContext::MD_callees))
    erase_if(Callees, [&](Function *F) {
      return !is_contained(Known->operands(), ValueAsMetadata::get(F));
    });
  return Callees;
}

uint64_t KernelReporter::getCalleeBytes(const CallBase &Call) {
  uint64_t Bytes = 0;
  for (const Function *Callee : getCallees(Call))
    Bytes = std::max(Bytes, Facts.getSummary(*Callee).FrameBytes);
  return Bytes;
}

bool KernelReporter::needsFrameForCalls(const CallBase &Call) {
  const Function *Callee = getDefinedCallee(Call);
  return Callee && Facts.getTarget()->HasCallFrames &&
         !Facts.getSummary(*Callee).isLeaf();
}

/// What would keep \p Call even from an alwaysinline callee, or make that
/// unsafe. Empty if nothing would.
StringRef KernelReporter::findObstacle(CallBase &Call) {
  Function *Callee = Call.getCalledFunction();
  if (!Callee)
    return "indirect call";
  if (Callee->isDeclaration())
    return "no definition";
  if (Call.isNoInline())
    return "noinline";
  if (Facts.isRecursive(*Callee))
    return "recursion";
  InlineResult Result =
      getAttributeBasedInliningDecision(
          Call, Callee, FAM.getResult<TargetIRAnalysis>(*Callee), getTLI())
          .value_or(isInlineViable(*Callee));
  return Result.isSuccess() ? "" : Result.getFailureReason();
}

/// The option that stands between a refused call and inlining.
static StringRef findKnob(const InlineDecision &Decision,
                          const GPUInlineOptions &Options) {
  const InliningPreferences &Prefs = Decision.getPreferences();
  switch (Decision.getExceededLimit()) {
  case InlineDecision::Limit::Blocks:
    return Options.MaxBlocks.ArgStr;
  case InlineDecision::Limit::Instructions:
    return Options.GrowthBudget.ArgStr;
  case InlineDecision::Limit::Copies:
    return Options.MaxCopies.ArgStr;
  case InlineDecision::Limit::None:
    break;
  }
  if (!Prefs.Prices.empty())
    return Options.PricePerByte.ArgStr;
  if (any_of(Prefs.Bonuses,
             [](const InlineTerm &Bonus) { return Bonus.Amount < 0; }))
    return Options.LargeKernel.ArgStr;
  return Prefs.IsLastCall ? Options.OneLiveUseBonus.ArgStr
                          : Options.Multiplier.ArgStr;
}

void KernelReporter::appendJudgement(OptimizationRemarkAnalysis &Remark,
                                     CallBase &Call) {
  Function *Callee = Call.getCalledFunction();
  TargetTransformInfo &TTI = FAM.getResult<TargetIRAnalysis>(*Callee);
  InlineDecision Decision(Facts);
  InlineCost Outcome = getInlineCost(
      Decision, Call, Callee, Params, TTI,
      [this](Function &F) -> AssumptionCache & {
        return FAM.getResult<AssumptionAnalysis>(F);
      },
      getTLI(),
      [this](Function &F) -> BlockFrequencyInfo & {
        return FAM.getResult<BlockFrequencyAnalysis>(F);
      },
      /*PSI=*/nullptr, /*ORE=*/nullptr, /*GetEphValuesCache=*/nullptr);
  Remark << NV(
      "Reason",
      Outcome
          ? "no inliner has seen it in this form"
          : InlineExplanation{Call, Outcome, Decision, TTI}.describeRefusal());
  if (!Outcome && findObstacle(Call).empty())
    Remark << "; refused by -"
           << NV("Knob", findKnob(Decision, *Facts.getTarget()->Options));
}

void KernelReporter::appendLocals(OptimizationRemarkAnalysis &Remark,
                                  const LocalSet &Locals, StringRef Key,
                                  bool SayIfFreed) {
  auto Largest = to_vector(Locals);
  stable_sort(Largest, [](const AllocaInst *A, const AllocaInst *B) {
    return getLocalSize(*A) > getLocalSize(*B);
  });
  ListSeparator Comma;
  for (const AllocaInst *Local : ArrayRef(Largest).take_front(MaxLocalsNamed)) {
    Remark << StringRef(Comma) << NV(Key, getLocalName(*Local)) << " ("
           << NV("Bytes", getLocalSize(*Local)) << " bytes";
    if (SayIfFreed && !Facts.getSummary(*Local).isPromotable())
      Remark << ", may stay even if inlined";
    Remark << ")";
  }
  if (Largest.size() > MaxLocalsNamed)
    Remark << " and " << NV("MoreLocals", Largest.size() - MaxLocalsNamed)
           << " more";
}

OptimizationRemarkAnalysis KernelReporter::describe(const CallGroup &Group,
                                                    const Function &Kernel) {
  CallBase &Call = *Group.Example;
  const Function *Callee = Call.getCalledFunction();
  StringRef Obstacle = findObstacle(Call);
  bool CanInline = Obstacle.empty();

  OptimizationRemarkAnalysis Remark(DEBUG_TYPE, "SurvivingCall", &Call);
  Remark << "'" << NV("Caller", getShortName(*Call.getCaller())) << "' calls ";
  if (Callee)
    Remark << "'" << NV("Callee", getShortName(*Callee)) << "'";
  else
    Remark << "a pointer";
  if (size_t Count = Callee ? 0 : getCallees(Call).size())
    Remark << " to one of " << NV("Targets", Count) << " functions";
  if (Group.Sites > 1)
    Remark << " (1 of " << NV("Sites", Group.Sites) << " sites)";
  Remark << ": ";
  // The cost analysis has more to say of attributes that conflict.
  if (Obstacle.empty() || (getDefinedCallee(Call) && !Call.isNoInline() &&
                           !Facts.isRecursive(*Callee)))
    appendJudgement(Remark, Call);
  else
    Remark << NV("Reason", Obstacle);
  if (!Group.Locals.empty()) {
    Remark << "; holds ";
    appendLocals(Remark, Group.Locals, "Local", CanInline);
  }
  if (uint64_t Bytes = getCalleeBytes(Call))
    Remark << "; has " << NV("CalleeBytes", Bytes) << " bytes of its own";
  else if (needsFrameForCalls(Call))
    Remark << "; needs a frame, as it makes calls";
  if (CanInline)
    Remark << "; to inline it, mark it always_inline or pass -mllvm "
           << NV("Flag",
                 "-force-attribute=" + getOriginalSymbol(*Callee).str() +
                     ":alwaysinline");
  else if (Callee && Callee->isDeclaration() && !isSuppliedByDriver(*Callee))
    Remark << "; if another file defines it, LTO (-foffload-lto) can inline it";
  else
    Remark << "; no flag inlines it";
  Remark << ore::setExtraArgs() << NV("Kernel", &Kernel);
  return Remark;
}

void KernelReporter::report(Function &Kernel, StringRef Name) {
  // Folded by callee, and by whether the site is marked noinline.
  MapVector<std::pair<const Function *, unsigned>, CallGroup> Groups;
  SmallSetVector<Function *, 16> Reached;
  LocalSet Held, Unheld;
  unsigned Calls = 0;
  Reached.insert(&Kernel);
  for (size_t Next = 0; Next != Reached.size(); ++Next) {
    for (Instruction &I : instructions(*Reached[Next])) {
      if (const auto *Local = dyn_cast<AllocaInst>(&I))
        Unheld.insert(Local);
      auto *Call = dyn_cast<CallBase>(&I);
      if (!Call || isa<IntrinsicInst>(Call) || Call->isInlineAsm())
        continue;
      ++Calls;
      Reached.insert_range(getCallees(*Call));
      CallGroup &Group =
          Groups[{Call->getCalledFunction(), Call->isNoInline()}];
      LocalSet Locals;
      for (const Value *Actual : Call->args())
        Locals.insert_range(findPassedLocals(Actual, Facts));
      if (uint64_t Bytes = getTotalSize(Locals);
          !Group.Sites++ || Bytes > Group.ExampleBytes) {
        Group.Example = Call;
        Group.ExampleBytes = Bytes;
      }
      Group.Locals.insert_range(Locals);
      Held.insert_range(Locals);
    }
  }
  Unheld.remove_if([&](const AllocaInst *Local) { return Held.count(Local); });

  SmallVector<CallGroup *, 16> Costliest;
  for (CallGroup &Group : make_second_range(Groups)) {
    Group.Weight = SaturatingAdd(
        getTotalSize(Group.Locals), getCalleeBytes(*Group.Example),
        needsFrameForCalls(*Group.Example) ? MinFrameBytes : 0);
    Costliest.push_back(&Group);
  }
  stable_sort(Costliest, [](const CallGroup *A, const CallGroup *B) {
    return std::tie(A->Weight, A->Sites) > std::tie(B->Weight, B->Sites);
  });
  size_t Shown = ReportLimit ? ReportLimit : Costliest.size();

  OptimizationRemarkAnalysis Summary(DEBUG_TYPE, "Kernel", &Kernel);
  Summary << "kernel '" << NV("Kernel", Name) << "' reaches "
          << NV("Calls", Calls) << (Calls == 1 ? " call" : " calls");
  if (!Held.empty())
    Summary << ", holding " << NV("HeldBytes", getTotalSize(Held))
            << " bytes of locals";
  if (!Unheld.empty()) {
    Summary << "; in memory through no call: ";
    appendLocals(Summary, Unheld, "OtherLocal", /*SayIfFreed=*/false);
  }
  if (Costliest.size() > Shown)
    Summary << "; the costliest " << NV("Shown", Shown) << " of "
            << NV("Callees", Costliest.size())
            << " callees follow (all with -mllvm -gpu-inline-report-limit=0)";
  Summary << ore::setExtraArgs()
          << NV("Registers", Facts.getRegisters(Kernel).Live);
  Kernel.getContext().diagnose(Summary);

  for (auto [Rank, Group] : enumerate(Costliest)) {
    OptimizationRemarkAnalysis Remark = describe(*Group, Kernel);
    if (Rank >= Shown)
      Remark << ore::setIsVerbose();
    Kernel.getContext().diagnose(Remark);
  }
}

PreservedAnalyses GPUInlineReportPass::run(Module &M,
                                           ModuleAnalysisManager &MAM) {
  SmallVector<Function *, 8> Kernels;
  if (OptimizationRemarkEmitter::allowExtraAnalysis(M.getContext(), DEBUG_TYPE))
    for (Function &F : M.getFunctionDefs())
      if (F.hasKernelCallingConv())
        Kernels.push_back(&F);
  if (Kernels.empty())
    return PreservedAnalyses::all();

  KernelReporter Reporter(
      M, MAM.getResult<FunctionAnalysisManagerModuleProxy>(M).getManager(),
      OptLevel,
      {Phase, InlineStage::get(M, MAM, Phase).Specializes, /*IsFinal=*/true});
  for (auto [Kernel, Name] : zip_equal(Kernels, getDistinctNames(Kernels)))
    Reporter.report(*Kernel, Name);
  return PreservedAnalyses::all();
}
