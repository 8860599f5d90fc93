//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "llvm/Analysis/GPUInlineModel.h"
#include "llvm/Analysis/GPUInlineLocals.h"
#include "llvm/Analysis/InlineFacts.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;

#define TUNE(N, V) static cl::opt<unsigned> N("t-" #N, cl::init(V))
TUNE(SmallCallee, 100);
TUNE(TrivialCallee, 6);
TUNE(LargeCallee, 1000000);
TUNE(GrowthFactor, 10);
TUNE(FreeBase, 8000);
TUNE(FreePerByte, 200);
TUNE(MaybeFree, 8000);
TUNE(CapFraction, 100);
TUNE(FrameGrowth, 8000);
TUNE(FrameKernel, 0);
TUNE(FreeSkipsCap, 0);
TUNE(Dbg, 0);
static constexpr unsigned MinGenericAccesses = 16;
static constexpr unsigned MaxGenericAccesses = 500;

static bool isWrapper(const Function &F) {
  auto Body = F.getEntryBlock().instructionsWithoutDebug();
  auto I = Body.begin();
  return isa<CallInst>(*I) && isa<ReturnInst>(*++I);
}

namespace {
class GPUInlineModel {
public:
  GPUInlineModel(const InliningQuery &Query, const GPUInlineOptions &Options)
      : Call(Query.Call), Caller(*Query.Call.getCaller()), Callee(Query.Callee),
        TTI(Query.TTI), Facts(Query.Facts), Options(Options),
        CalleeSize(Facts.getSize(Callee)) {}

  void fill(InliningPreferences &IP);

private:
  void countCopies();
  bool mayInlineCaller(const User *U) const;
  const char *getDeferReason(bool IsLastCall) const;
  uint64_t getLocalsBonus();
  uint64_t getAddressSpaceBonus() const;
  uint64_t getCalleeFrameBonus() const;
  void setLimits(InliningPreferences &IP) const;

  const CallBase &Call;
  const Function &Caller;
  const Function &Callee;
  const TargetTransformInfo &TTI;
  InlineFacts &Facts;
  const GPUInlineOptions &Options;
  const InlineFacts::Size CalleeSize;

  unsigned Copies = 1;
  unsigned SitesInCaller = 1;
  bool FreesLocal = false;
};
} // namespace

void GPUInlineModel::countCopies() {
  if (CalleeSize.Instructions <= SmallCallee)
    return;
  for (const Use *U : Facts.getLiveUses(Callee, InlineFacts::MaxUses)) {
    const auto *Other = dyn_cast<CallBase>(U->getUser());
    if (!Other || Other == &Call || !Other->isCallee(U))
      continue;
    ++Copies;
    SitesInCaller += Other->getCaller() == &Caller;
  }
}

bool GPUInlineModel::mayInlineCaller(const User *U) const {
  const auto *Outer = dyn_cast_if_present<CallBase>(U);
  if (!Outer || Outer->getCalledFunction() != &Caller)
    return false;
  const Function &Parent = *Outer->getCaller();
  return !Outer->isNoInline() && !Caller.isInterposable() &&
         !Caller.isVarArg() && !Parent.hasOptNone() &&
         !Facts.isRecursive(Caller) &&
         AttributeFuncs::areInlineCompatible(Parent, Caller) &&
         TTI.areInlineCompatible(&Parent, &Caller);
}

const char *GPUInlineModel::getDeferReason(bool IsLastCall) const {
  if (Options.WrapperCalls && CalleeSize.Instructions > TrivialCallee &&
      isWrapper(Caller) && Facts.getOriginalSize(Caller) &&
      any_of(Facts.getLiveUses(Caller, 8),
             [&](const Use *U) { return mayInlineCaller(U->getUser()); }))
    return "deferred until its wrapper is inlined";
  if (IsLastCall && CalleeSize.Instructions > LargeCallee &&
      mayInlineCaller(Facts.getLastCall(Caller)))
    return "deferred until its caller is inlined";
  return nullptr;
}

uint64_t GPUInlineModel::getLocalsBonus() {
  uint64_t Bytes = 0, FreedBytes = 0, Price = UINT64_MAX;
  for (const AllocaInst *Local : findPassedLocals(Call)) {
    uint64_t Size = getLocalSize(*Local);
    Bytes = SaturatingAdd(Bytes, Size);
    InlinedPointerFate Fate = getPointerFate(*Local, Facts);
    if (Dbg && CalleeSize.Instructions > 300)
      errs() << "  local " << Size << " stays " << Fate.StaysInMemory << " idx " << Fate.IndexParameters << " price " << Fate.Growth << "\n";
    if (!Fate.StaysInMemory && !Fate.IndexParameters) {
      FreedBytes = SaturatingAdd(FreedBytes, Size);
      Price = std::min(Price, Fate.Growth);
    }
  }
  FreesLocal = FreedBytes && Price <= SaturatingMultiplyAdd<uint64_t>(
                                          FreedBytes, FreePerByte, FreeBase);
  bool MayFreeLocal = Bytes && Bytes <= Options.ArgAllocaCutoff &&
                      CalleeSize.Instructions * SitesInCaller <= MaybeFree;
  return FreesLocal || MayFreeLocal ? Options.ArgAllocaBonus : 0;
}

uint64_t GPUInlineModel::getAddressSpaceBonus() const {
  unsigned Generic = TTI.getFlatAddressSpace();
  uint64_t Accesses = 0;
  for (auto [Formal, Actual] : zip(Callee.args(), Call.args())) {
    Type *Ty = Formal.getType();
    if (!Ty->isPointerTy() || Ty->getPointerAddressSpace() != Generic ||
        Ty != Actual->getType())
      continue;
    const Value *Object = getUnderlyingObject(Actual);
    bool IsKnown = Object->getType()->getPointerAddressSpace() != Generic ||
                   (isa<Argument>(Object) && Caller.hasKernelCallingConv());
    if (IsKnown && !isa<AllocaInst>(Object))
      Accesses = SaturatingAdd(Accesses, getPointerFate(Formal, Facts).Accesses);
  }
  if (Accesses < MinGenericAccesses)
    return 0;
  return std::min<uint64_t>(Accesses, MaxGenericAccesses) *
         Options.AddressSpaceBonus;
}

uint64_t GPUInlineModel::getCalleeFrameBonus() const {
  if (CalleeSize.Instructions <= SmallCallee ||
      !Facts.callsDefinitions(Callee) ||
      (FrameKernel && !Caller.hasKernelCallingConv()) ||
      CalleeSize.Instructions * Copies > FrameGrowth)
    return 0;
  return Options.CalleeFrameBonus;
}

void GPUInlineModel::setLimits(InliningPreferences &IP) const {
  if (!Callee.hasFnAttribute(Attribute::InlineHint) && !IP.ForceReason &&
      !(FreeSkipsCap && FreesLocal) &&
      CalleeSize.Blocks > Options.MaxBlocks / CapFraction)
    IP.MaxBlocks = Options.MaxBlocks;

  if (Options.GrowthBudget)
    IP.MaxInstructions = Options.GrowthBudget +
                         GrowthFactor * Facts.getOriginalSize(Caller) +
                         Facts.getExemptGrowth(Caller);
  IP.SitesInCaller = SitesInCaller;

  if (!FreesLocal && !IP.ForceReason) {
    IP.Copies = Copies;
    IP.MaxCopiesAtThreshold = Options.MaxCopies;
  }
}

void GPUInlineModel::fill(InliningPreferences &IP) {
  IP.Multiplier = Options.Multiplier;
  IP.IsLastCall = Facts.getLastCall(Callee) == &Call;
  IP.LastCallBonus = Options.OneLiveUseBonus;
  IP.DeferReason = getDeferReason(IP.IsLastCall);
  countCopies();

  if (!Facts.isRecursive(Callee)) {
    if (Options.WrapperCalls && isWrapper(Callee))
      IP.ForceReason = "wrapper call";
    else if (Callee.hasAvailableExternallyLinkage())
      IP.ForceReason = "no definition to link with";

    if (!Caller.hasOptSize()) {
      IP.Bonuses.push_back({"ArgAlloca", int64_t(getLocalsBonus())});
      IP.Bonuses.push_back({"AddressSpace", int64_t(getAddressSpaceBonus())});
      IP.Bonuses.push_back({"CalleeFrame", int64_t(getCalleeFrameBonus())});
    }
  }
  if (Dbg && CalleeSize.Instructions > 300)
    errs() << "SITE " << Caller.getName().take_back(50) << " -> " << Callee.getName().take_front(60) << " size " << CalleeSize.Instructions << " copies " << Copies << " here " << SitesInCaller << " frees " << FreesLocal << "\n";
  if (!IP.IsLastCall)
    setLimits(IP);
}

void llvm::getGPUInliningPreferences(const InliningQuery &Query,
                                     const GPUInlineOptions &Options,
                                     InliningPreferences &IP) {
  GPUInlineModel(Query, Options).fill(IP);
}
