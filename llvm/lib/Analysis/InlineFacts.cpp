//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "llvm/Analysis/InlineFacts.h"
#include "llvm/ADT/SCCIterator.h"
#include "llvm/Analysis/BlockFrequencyInfo.h"
#include "llvm/Analysis/GPUInlineOptions.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Module.h"
#include <deque>

using namespace llvm;
using namespace llvm::gpu;

/// A local with up to this many uses takes less to walk than a call to judge.
static constexpr unsigned MaxTransientUses = 64;
/// In place of a count of calls that inlining has made unknown.
static constexpr unsigned Uncounted = UINT_MAX;

namespace {
struct CallNode {
  const Function *F;
  SmallVector<CallNode *, 4> Callees;
};
} // namespace

template <> struct llvm::GraphTraits<CallNode *> {
  using NodeRef = CallNode *;
  using ChildIteratorType = CallNode **;
  static NodeRef getEntryNode(NodeRef N) { return N; }
  // NOLINTBEGIN(readability-identifier-naming)
  static ChildIteratorType child_begin(NodeRef N) { return N->Callees.begin(); }
  static ChildIteratorType child_end(NodeRef N) { return N->Callees.end(); }
  // NOLINTEND(readability-identifier-naming)
};

AnalysisKey SpecializesCallsAnalysis::Key;

InlineStage InlineStage::get(Module &M, ModuleAnalysisManager &MAM,
                             ThinOrFullLTOPhase Phase) {
  InlineStage Stage{Phase};
  if (MAM.isPassRegistered<SpecializesCallsAnalysis>())
    if (const auto *Pipeline =
            MAM.getCachedResult<SpecializesCallsAnalysis>(M)) {
      Stage.Specializes = true;
      Stage.IsRepeat = Pipeline->IsRepeat;
    }
  return Stage;
}

static std::optional<GPUTargetInfo> askTarget(const Function &F,
                                              FunctionAnalysisManager &FAM) {
  GPUTargetInfo Info;
  auto &TTI = FAM.getResult<TargetIRAnalysis>(const_cast<Function &>(F));
  return TTI.getGPUTargetInfo(F, Info) ? std::optional(Info) : std::nullopt;
}

InlineFacts::InlineFacts(const Module &M, FunctionAnalysisManager &FAM,
                         InlineStage Stage)
    : FAM(&FAM), Stage(Stage),
      IsLinked(Stage.Phase != ThinOrFullLTOPhase::None ||
               M.getModuleFlag("gpu-relocatable")) {
  auto Defined = M.getFunctionDefs();
  if (!Defined.empty())
    Target = askTarget(*Defined.begin(), FAM);
}

void InlineFacts::findKernelContexts(const Module &M) {
  if (!Target)
    return;
  const uint64_t Limit = Target->Options->LargeKernel;
  SmallVector<std::pair<unsigned, const Function *>, 8> Kernels;
  for (const Function &F : M.getFunctionDefs())
    if (F.hasKernelCallingConv())
      if (std::optional<GPUTargetInfo> Own = askTarget(F, *FAM))
        Kernels.emplace_back(Own->Registers, &F);
  // Visits the functions under a kernel, and goes below those that it accepts.
  auto Walk = [&](const Function *Kernel, auto Accept) {
    SmallSetVector<const Function *, 16> Reached;
    Reached.insert(Kernel);
    for (size_t Next = 0; Next != Reached.size(); ++Next)
      if (Accept(*Reached[Next]))
        Reached.insert_range(
            make_first_range(getSummary(*Reached[Next]).Callees));
  };
  stable_sort(Kernels, less_first());
  for (const auto &Kernel : Kernels) {
    uint64_t Instructions = 0;
    Walk(Kernel.second, [&](const Function &F) {
      Instructions += getSize(F).Instructions;
      return Instructions <= Limit;
    });
    // With recursion in a kernel, each of its calls saves registers in a frame.
    bool IsLarge = Limit && Instructions > Limit &&
                   !getSummary(*Kernel.second).ReachesRecursion;
    Walk(Kernel.second, [&](const Function &F) {
      KernelContext &Context = get(F).Context;
      bool IsNew = !Context.Registers || (IsLarge && !Context.IsLarge);
      Context = {IsLarge || Context.IsLarge,
                 Context.Registers ? Context.Registers : Kernel.first};
      return IsNew;
    });
  }
  for (auto &&Known : Functions)
    Known.second->OriginalSize.reset();
}

InlineFacts::FunctionFacts *InlineFacts::find(const Function &F) const {
  auto It = Functions.find(&F);
  return It == Functions.end() ? nullptr : It->second.get();
}

InlineFacts::FunctionFacts &InlineFacts::get(const Function &F) {
  if (FunctionFacts *Known = find(F))
    return *Known;
  return *(Functions[&F] = std::make_unique<FunctionFacts>());
}

InlineFacts::Size InlineFacts::getSize(const Function &F) {
  FunctionFacts &Known = get(F);
  if (!Known.Measured || Known.Unmeasured.Instructions) {
    Known.Measured = Size{F.getInstructionCount(), F.size()};
    Known.Unmeasured = {};
  }
  if (!Known.OriginalSize)
    Known.OriginalSize = Known.Measured->Instructions;
  return *Known.Measured;
}

uint64_t InlineFacts::getSizeBound(const Function &F, uint64_t Size::*Measure,
                                   uint64_t Enough) {
  const FunctionFacts &Known = get(F);
  if (Known.Measured) {
    uint64_t Bound = (*Known.Measured).*Measure + Known.Unmeasured.*Measure;
    if (Bound <= Enough || !(Known.Unmeasured.*Measure))
      return Bound;
    // Inlining removes nothing, so a function that was too large still is.
    if ((*Known.Measured).*Measure > Enough)
      return (*Known.Measured).*Measure;
  }
  return getSize(F).*Measure;
}

uint64_t InlineFacts::getCopyCost(const Function &F) {
  Size Body = getSize(F);
  return Body.Instructions +
         (Target ? Target->BlockCost * (Body.Blocks - 1) : 0);
}

uint64_t InlineFacts::getOriginalSize(const Function &F) {
  const FunctionFacts &Known = get(F);
  return Known.OriginalSize ? *Known.OriginalSize : getSize(F).Instructions;
}

/// Visits only what no earlier walk has, so all walks together are linear.
InlineFacts::Summaries &InlineFacts::summarize(const Function &Root) {
  if (Summaries *Known = get(Root).Summary.get())
    return *Known;
  std::deque<CallNode> Nodes{{&Root, {}}};
  DenseMap<const Function *, CallNode *> NodeOf{{&Root, &Nodes.front()}};
  for (size_t Next = 0; Next != Nodes.size(); ++Next) {
    auto &Summary = get(*Nodes[Next].F).Summary;
    Summary =
        std::make_unique<Summaries>(Summaries{BodySummary(*Nodes[Next].F)});
    for (const Function *Callee : make_first_range(Summary->Body.Callees)) {
      CallNode *&Node = NodeOf[Callee];
      if (!Node && !get(*Callee).Summary)
        Node = &Nodes.emplace_back(CallNode{Callee, {}});
      if (Node)
        Nodes[Next].Callees.push_back(Node);
    }
  }
  for (auto SCC = scc_begin(&Nodes.front()); !SCC.isAtEnd(); ++SCC) {
    bool HasCycle = SCC.hasCycle();
    for (const CallNode *Node : *SCC)
      get(*Node->F).IsRecursive |= HasCycle;
    for (const CallNode *Node : *SCC) {
      BodySummary &Body = get(*Node->F).Summary->Body;
      for (auto [Callee, Calls] : Body.Callees)
        if (!HasCycle || !get(*Callee).IsRecursive)
          Body.addCallee(get(*Callee).Summary->Body, Calls);
      if (HasCycle) {
        Body.SizeOverLeaves = UINT64_MAX;
        Body.ReachesRecursion = true;
      }
    }
  }
  return *get(Root).Summary;
}

const BodySummary &InlineFacts::getSummary(const Function &F) {
  return summarize(F).Body;
}

static const Function &getParent(const Value &V) {
  const auto *Formal = dyn_cast<Argument>(&V);
  return Formal ? *Formal->getParent() : *cast<Instruction>(V).getFunction();
}

const PointerSummary *InlineFacts::findSummary(PointerRoot Root) {
  auto &Pointers = summarize(getParent(*Root.first)).Pointers;
  auto It = Pointers.find(Root);
  return It == Pointers.end() ? nullptr : It->second.get();
}

const PointerSummary &InlineFacts::getSummary(const Value &Pointer) {
  if (const PointerSummary *Known = findSummary({&Pointer, 0}))
    return *Known;
  // A stack of our own, since chains of calls can be of any depth.
  SmallVector<PointerRoot, 8> Pending{{&Pointer, 0}};
  SmallDenseMap<PointerRoot, size_t, 8> WaitingAt;
  while (!Pending.empty()) {
    PointerRoot Root = Pending.back();
    size_t Depth = Pending.size();
    if (findSummary(Root) && WaitingAt.lookup(Root) != Depth) {
      Pending.pop_back();
      continue;
    }
    PointerSummary Walked = summarizePointer(Root, this, Pending);
    WaitingAt[Root] = Pending.size() == Depth ? 0 : Depth;
    // Meanwhile it escapes, should a call that has become direct lead back
    // here.
    if (WaitingAt[Root]) {
      Walked.StaysInMemory = Walked.IsCaptured = true;
      Walked.IsSplittable = false;
    }
    Summaries &Known = summarize(getParent(*Root.first));
    if (isa<Instruction>(Root.first) && Walked.Uses <= MaxTransientUses)
      Known.Transient.push_back(Root);
    Known.Pointers[Root] = std::make_unique<PointerSummary>(std::move(Walked));
  }
  return *findSummary({&Pointer, 0});
}

RegisterEstimate InlineFacts::getRegisters(const Function &F) {
  std::optional<RegisterEstimate> &Known = summarize(F).Registers;
  return Known ? *Known : Known.emplace(estimateRegisters(F));
}

double InlineFacts::getFrequency(const Instruction &I) {
  if (!FAM || I.getParent()->isEntryBlock())
    return 1;
  auto &BFI = getAnalysis<BlockFrequencyAnalysis>(*I.getFunction());
  return static_cast<double>(BFI.getBlockFreq(I.getParent()).getFrequency()) /
         BFI.getEntryFreq().getFrequency();
}

bool InlineFacts::isRecursive(const Function &F) {
  summarize(F);
  return get(F).IsRecursive;
}

bool InlineFacts::isRemovable(const Function &F) const {
  const FunctionFacts *Known = find(F);
  // A comdat is kept or dropped as a whole.
  return F.hasLocalLinkage() ||
         ((F.isDiscardableIfUnused() || (Known && Known->IsKept)) &&
          (!F.hasComdat() || F.getComdat()->getUsers().size() == 1));
}

bool InlineFacts::isLive(const Use &U) const {
  if (const auto *I = dyn_cast<Instruction>(U.getUser())) {
    const FunctionFacts *Known = find(*I->getFunction());
    return !Known || !Known->IsDead;
  }
  const auto *C = dyn_cast<Constant>(U.getUser());
  return !C || isa<GlobalValue>(C) || C->isConstantUsed();
}

unsigned InlineFacts::getCalls(const Function &F) {
  FunctionFacts &Known = get(F);
  if (Known.Calls)
    return *Known.Calls;
  unsigned Calls = 0;
  const Function *First = nullptr;
  for (const Use &U : F.uses()) {
    if (!isLive(U))
      continue;
    const auto *I = dyn_cast<Instruction>(U.getUser());
    if (!Calls++ && I)
      First = I->getFunction();
    Known.HasSeveralCallers |= !I || I->getFunction() != First;
  }
  return Known.Calls.emplace(Calls);
}

unsigned InlineFacts::getCalls(const Function &Caller, const Function &Callee) {
  unsigned &Calls = summarize(Caller)
                        .Body.Callees.try_emplace(&Callee, Uncounted)
                        .first->second;
  if (Calls == Uncounted)
    Calls = count_if(Callee.uses(), [&](const Use &U) {
      const auto *Call = dyn_cast<CallBase>(U.getUser());
      return Call && Call->getCaller() == &Caller && Call->isCallee(&U) &&
             !Call->isNoInline();
    });
  return Calls;
}

const CallBase *InlineFacts::getLastCall(const Function &F) {
  if (!getCalls(F) || get(F).HasSeveralCallers || !isRemovable(F))
    return nullptr;
  auto Live =
      make_filter_range(F.uses(), [&](const Use &U) { return isLive(U); });
  if (!hasSingleElement(Live))
    return nullptr;
  const auto *Call = dyn_cast<CallBase>(Live.begin()->getUser());
  return Call && Call->getCalledFunction() == &F && Call->getCaller() != &F
             ? Call
             : nullptr;
}

bool InlineFacts::isBeforeLTO() const {
  return Stage.Phase == ThinOrFullLTOPhase::FullLTOPreLink ||
         Stage.Phase == ThinOrFullLTOPhase::ThinLTOPreLink ||
         (Stage.Phase == ThinOrFullLTOPhase::None && IsLinked && Target &&
          Target->AlwaysUsesLTO);
}

bool InlineFacts::mayBeSwapped(const Function &F) const {
  return IsLinked && Stage.Phase != ThinOrFullLTOPhase::FullLTOPostLink &&
         !F.hasExactDefinition();
}

bool InlineFacts::mayBeUsedElsewhere(const Function &F) const {
  // Each file that uses an inline function has to define it.
  return mayBeSwapped(F) && F.hasLinkOnceODRLinkage() &&
         !F.hasFnAttribute(Attribute::InlineHint);
}

void InlineFacts::keepDefinition(Function &F) {
  assert(mayBeUsedElsewhere(F) && "Nothing else can need this definition");
  F.setLinkage(GlobalValue::WeakODRLinkage);
  get(F).IsKept = true;
}

void InlineFacts::enterCaller(const Function &Caller) {
  if (Changed && Changed != &Caller)
    forgetBody(cast<Function>(*Changed));
}

void InlineFacts::recordInlining(const Function &Caller, const Function &Callee,
                                 bool IsExempt) {
  if (!Target)
    return;
  FunctionFacts &Inner = get(Callee), &Outer = get(Caller);
  Inner.IsDead =
      isRemovable(Callee) &&
      none_of(Callee.uses(), [&](const Use &U) { return isLive(U); });
  Changed = const_cast<Function *>(&Caller);

  auto Exposed = to_vector(make_first_range(getSummary(Callee).Callees));
  for (const Function *F : Exposed)
    get(*F).HasSeveralCallers |= Inner.HasSeveralCallers;
  if (Summaries *Known = Outer.Summary.get()) {
    if (unsigned &Calls = Known->Body.Callees[&Callee];
        Calls && Calls != Uncounted)
      --Calls;
    for (const Function *F : Exposed)
      Known->Body.Callees[F] = Uncounted;
    while (!Known->Transient.empty())
      Known->Pointers.erase(Known->Transient.pop_back_val());
  }

  if (!Outer.Measured)
    return;
  Size Added = getSize(Callee);
  // Arguments passed by value and lifetime markers bring a few instructions of
  // their own. Several returns need a block to meet in.
  Outer.Unmeasured.Instructions += Added.Instructions + 4 * Callee.arg_size();
  Outer.Unmeasured.Blocks += Added.Blocks == 1 ? 0 : Added.Blocks + 1;
  if (IsExempt)
    Outer.ExemptGrowth += Added.Instructions;
}

void InlineFacts::forgetBody(const Function &F) {
  if (Changed == &F)
    Changed = nullptr;
  if (FunctionFacts *Known = find(F))
    Known->Measured.reset();
  // Only a function whose callees all have summaries has one itself.
  SmallVector<const Function *, 8> Pending{&F};
  while (!Pending.empty()) {
    const Function *Next = Pending.pop_back_val();
    FunctionFacts *Known = find(*Next);
    if (!Known || !Known->Summary)
      continue;
    Known->Summary.reset();
    for (const User *U : Next->users())
      if (const auto *Call = dyn_cast<CallBase>(U))
        Pending.push_back(Call->getCaller());
  }
}
