//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "llvm/Analysis/GPUInlineModel.h"
#include "llvm/Analysis/ByValueLocals.h"
#include "llvm/Analysis/GPUInlineBodies.h"
#include "llvm/Analysis/GPUInlineLocals.h"
#include "llvm/Analysis/GPUInlineLoops.h"
#include "llvm/Analysis/InlineCost.h"
#include "llvm/Analysis/InlineFacts.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;

// Sizes and prices are in IR instructions.

/// A callee up to this size costs no more than the call to it.
static constexpr uint64_t TrivialCallee = 6;
/// Up to this size, each call to a callee is judged alone.
static constexpr uint64_t SmallCallee = 100;
/// What freeing any local is worth, whatever its size.
static constexpr uint64_t LocalPrice = 8000;
/// Locals under one such part of the callee's frame are not worth freeing.
static constexpr uint64_t NegligibleParts = 16;
/// What ridding kernels of their callees' frames is worth.
static constexpr uint64_t CalleeFramePrice = 12000;
/// About what a function that makes calls adds to its frame for that.
static constexpr uint64_t SavedRegisterBytes = 32;
/// Fewer generic accesses do not matter, and more earn no more.
static constexpr uint64_t MinGenericAccesses = 16;
static constexpr uint64_t MaxGenericAccesses = 500;
/// A callee that is passed locals, or has a large frame, must be this many
/// times larger than others to be deferred.
static constexpr uint64_t LocalsDeferFactor = 10;
static constexpr uint64_t FrameDeferFactor = 20;
/// Copies of a callee up to these totals fit in the instruction cache. Code
/// with branches cannot be fetched ahead, and so stalls sooner.
static constexpr uint64_t CachedStraightCode = 3000;
static constexpr uint64_t CachedBranchingCode = 1000;
/// A function may grow by this many times its size, besides the budget.
static constexpr uint64_t GrowthFactor = 10;
/// A callee with at most one such part of the block cap is exempt from it.
static constexpr uint64_t BlockCapParts = 100;

static constexpr unsigned MaxWrapperUses = 8;

static bool isWrapper(const Function &F) {
  auto Body = F.getEntryBlock().instructionsWithoutDebug();
  return isa<CallInst>(*Body.begin()) &&
         isa<ReturnInst>(*std::next(Body.begin()));
}

namespace {
class GPUInlineModel {
public:
  GPUInlineModel(const InliningQuery &Query, const GPUInlineOptions &Options);

  void fill(InliningPreferences &IP) const;

private:
  void countCalls();
  bool prefersByValue(ArrayRef<const Argument *> Formals) const;
  void weighLocals();

  const char *getForceReason() const;
  bool mayInlineCallerAt(const User *U) const;
  const char *getDeferReason() const;
  std::optional<InlineVeto> checkLoopConstants() const;
  std::optional<InlineVeto> checkLoopLoads() const;
  std::optional<InlineVeto> checkStackedFrames() const;
  int64_t getLocalsBonus() const;
  int64_t getAddressSpaceBonus() const;
  int64_t getCalleeFrameBonus() const;
  int64_t getLargeKernelPenalty() const;
  void setLimits(InliningPreferences &IP) const;

  const CallBase &Call;
  const Function &Caller;
  const Function &Callee;
  const TargetTransformInfo &TTI;
  InlineFacts &Facts;
  const GPUInlineOptions &Options;
  const InlineFacts::Size CalleeSize;
  const bool IsLastCall;
  const bool EarnsBonuses;

  unsigned CallsInModule = 1;
  unsigned CallsInCaller = 1;
  uint64_t PassedBytes = 0;
  /// A local that the call is passed can be freed at a fair price.
  bool FreesLocal = false;
  /// The locals are nothing beside the callee's own frame, which will stay.
  bool IsNegligible = false;
};
} // namespace

GPUInlineModel::GPUInlineModel(const InliningQuery &Query,
                               const GPUInlineOptions &Options)
    : Call(Query.Call), Caller(*Call.getCaller()), Callee(Query.Callee),
      TTI(Query.TTI), Facts(Query.Facts), Options(Options),
      CalleeSize(Facts.getSize(Callee)),
      IsLastCall(Facts.getLastCall(Callee) == &Call),
      EarnsBonuses(!Facts.isRecursive(Callee) && !Caller.hasOptSize()) {
  if (CalleeSize.Instructions > SmallCallee)
    countCalls();
  weighLocals();
}

void GPUInlineModel::countCalls() {
  for (const Use *U : Facts.getLiveUses(Callee, InlineFacts::MaxUses)) {
    const auto *Other = dyn_cast<CallBase>(U->getUser());
    if (!Other || Other == &Call || !Other->isCallee(U) || Other->isNoInline())
      continue;
    ++CallsInModule;
    CallsInCaller += Other->getCaller() == &Caller;
  }
}

/// Whether the locals that \p Formals take are few and will be freed anyway,
/// while inlining would copy much.
bool GPUInlineModel::prefersByValue(ArrayRef<const Argument *> Formals) const {
  uint64_t Cached =
      CalleeSize.Blocks == 1 ? CachedStraightCode : CachedBranchingCode;
  if (CallsInModule == 1 || CalleeSize.Instructions * CallsInModule <= Cached ||
      Formals.empty() || !Options.PreferByValue)
    return false;
  uint64_t Promised = ByValueLocals::getPromise(*Caller.getParent());
  if (!Promised)
    return false;
  uint64_t Bytes = predictBytesByValue(Formals, Facts);
  // In a loop, the moves and the constants that do not fold cost on each trip.
  return Bytes <= Promised && Bytes <= Options.PreferByValue &&
         (2 * Bytes <= Options.PreferByValue || isInLoop(Call) == false);
}

void GPUInlineModel::weighLocals() {
  // Dead argument elimination frees what a local function ignores, such as a
  // tag, and copies nothing for it. A template is local by link time.
  bool MayDropArguments = Options.LocalizeODR &&
                          InlineFacts::isRemovable(Callee) &&
                          CalleeSize.Instructions > SmallCallee;
  SmallVector<const Argument *, 8> Formals;
  LocalSet Locals;
  for (auto [Formal, Actual] : zip(Callee.args(), Call.args())) {
    if (MayDropArguments && Formal.getType()->isPointerTy() &&
        !getPointerFate(Formal, Facts).IsUsed)
      continue;
    if (LocalSet Passed = findPassedLocals(Actual); !Passed.empty()) {
      Formals.push_back(&Formal);
      Locals.insert_range(Passed);
    }
  }
  if (prefersByValue(Formals))
    return;

  uint64_t FreedBytes = 0, Price = UINT64_MAX;
  for (const AllocaInst *Local : Locals) {
    uint64_t Bytes = getLocalSize(*Local);
    PassedBytes = SaturatingAdd(PassedBytes, Bytes);
    InlinedPointerFate Fate = getPointerFate(*Local, Facts);
    if (Fate.isFreed()) {
      FreedBytes = SaturatingAdd(FreedBytes, Bytes);
      Price = std::min(Price, Fate.Growth);
    }
  }
  IsNegligible =
      CalleeSize.Instructions > SmallCallee &&
      PassedBytes < summarizeBody(Callee, Facts).FrameBytes / NegligibleParts;
  if (!FreedBytes || IsNegligible)
    return;
  // A few bytes are worth less where most of the frame stays anyway.
  double Worth = static_cast<double>(FreedBytes) * Options.PricePerByte;
  FreesLocal = Price <= LocalPrice ||
               Price - LocalPrice <= Worth * getFreeableShare(Caller, Facts);
}

const char *GPUInlineModel::getForceReason() const {
  if (Facts.isRecursive(Callee))
    return nullptr;
  if (Options.WrapperCalls && isWrapper(Callee))
    return "wrapper call";
  if (Callee.hasAvailableExternallyLinkage())
    return "no definition to link with";
  return nullptr;
}

bool GPUInlineModel::mayInlineCallerAt(const User *U) const {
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

const char *GPUInlineModel::getDeferReason() const {
  // Calls that wait in the callee count on its being inlined, which a wrapper
  // with several callers would prevent.
  bool IsAwaited = IsLastCall && Facts.hasDeferredCalls(Callee);
  if (Options.WrapperCalls && CalleeSize.Instructions > TrivialCallee &&
      isWrapper(Caller) && !IsAwaited &&
      any_of(Facts.getLiveUses(Caller, MaxWrapperUses),
             [&](const Use *U) { return mayInlineCallerAt(U->getUser()); }))
    return "deferred until its wrapper is inlined";

  // Locals are freed best where they live, before their function is inlined.
  // And if the caller is refused after all, a large frame stacks on its frame.
  uint64_t Factor = PassedBytes ? LocalsDeferFactor : 1;
  if (Options.MaxStackedFrame &&
      summarizeBody(Callee, Facts).FrameBytes > Options.MaxStackedFrame)
    Factor = FrameDeferFactor;
  if (!IsLastCall || !Options.DeferSize ||
      CalleeSize.Instructions <= Options.DeferSize * Factor ||
      !mayInlineCallerAt(Facts.getLastCall(Caller)))
    return nullptr;
  // The caller must stay well within its own bonus. And in a loop, unrolling
  // could turn one call into many.
  uint64_t Movable = Options.getScaledOneLiveUseBonus() /
                     (2 * std::max(1, InlineConstants::getInstrCost()));
  if (Facts.getSizeBound(Caller, &InlineFacts::Size::Instructions, Movable) <=
          Movable &&
      isInLoop(Call) == false)
    return "deferred until its caller is inlined";
  return nullptr;
}

std::optional<InlineVeto> GPUInlineModel::checkLoopConstants() const {
  uint64_t Dwords = summarizeBody(Callee, Facts).ConstantDwords;
  if (!Options.MaxLoopConstants || Dwords <= Options.MaxLoopConstants ||
      isInLoop(Call) != true)
    return std::nullopt;
  return InlineVeto{"too many constants for a loop", "dwords", Dwords,
                    Options.MaxLoopConstants};
}

std::optional<InlineVeto> GPUInlineModel::checkLoopLoads() const {
  uint64_t Loads = Options.MaxLoopLoads ? countHoistableLoads(Call, Facts) : 0;
  if (Loads <= Options.MaxLoopLoads)
    return std::nullopt;
  return InlineVeto{"too many invariant loads for a loop", "loads", Loads,
                    Options.MaxLoopLoads};
}

std::optional<InlineVeto> GPUInlineModel::checkStackedFrames() const {
  InlineBodySummary Inner = summarizeBody(Callee, Facts);
  if (!Options.MaxStackedFrame || Inner.FrameBytes <= Options.MaxStackedFrame)
    return std::nullopt;
  // Inlined locals can share slots with the caller's, but not with a callee's.
  InlineBodySummary Outer = summarizeBody(Caller, Facts);
  uint64_t Before = SaturatingAdd(
      Outer.FrameBytes,
      std::max(Outer.NoInlineFrameBytes,
               SaturatingAdd(Inner.FrameBytes, Inner.NoInlineFrameBytes)));
  uint64_t After = SaturatingAdd(std::max(Outer.FrameBytes, Inner.FrameBytes),
                                 Outer.NoInlineFrameBytes);
  if (After <= SaturatingAdd<uint64_t>(Before, Options.MaxStackedFrame))
    return std::nullopt;
  return InlineVeto{"its frame would stack on a noinline callee's", "bytes",
                    After - Before, Options.MaxStackedFrame};
}

int64_t GPUInlineModel::getLocalsBonus() const {
  // Back ends turn small arrays into registers even where SROA cannot.
  bool MayFreeLocal = PassedBytes && !IsNegligible &&
                      PassedBytes <= Options.ArgAllocaCutoff &&
                      CalleeSize.Instructions * CallsInCaller <= LocalPrice;
  return FreesLocal || MayFreeLocal ? Options.ArgAllocaBonus : 0;
}

int64_t GPUInlineModel::getAddressSpaceBonus() const {
  unsigned Generic = TTI.getFlatAddressSpace();
  uint64_t Accesses = 0;
  for (auto [Formal, Actual] : zip(Callee.args(), Call.args())) {
    Type *Ty = Actual->getType();
    if (!Ty->isPointerTy() || Ty->getPointerAddressSpace() != Generic)
      continue;
    const Value *Object = getPointerOrigin(Actual);
    bool IsKnown = Object->getType() != Ty ||
                   (isa<Argument>(Object) && Caller.hasKernelCallingConv());
    if (IsKnown && !isa<AllocaInst>(Object))
      Accesses =
          SaturatingAdd(Accesses, getPointerFate(Formal, Facts).Accesses);
  }
  if (Accesses < MinGenericAccesses)
    return 0;
  return static_cast<int64_t>(std::min(Accesses, MaxGenericAccesses) *
                              Options.AddressSpaceBonus);
}

int64_t GPUInlineModel::getCalleeFrameBonus() const {
  if (!Caller.hasKernelCallingConv() || CalleeSize.Instructions <= SmallCallee)
    return 0;
  InlineBodySummary Body = summarizeBody(Callee, Facts);
  if (Body.FrameBytes > NegligibleParts * SavedRegisterBytes)
    return 0;
  uint64_t Price =
      SaturatingMultiply<uint64_t>(Body.SizeOverLeaves, CallsInModule);
  return !Body.IsLeaf && Price <= CalleeFramePrice ? Options.CalleeFrameBonus
                                                   : 0;
}

int64_t GPUInlineModel::getLargeKernelPenalty() const {
  return CallsInModule > 1 && Caller.hasFnAttribute(InLargeKernelAttribute)
             ? Options.LargeKernelPenalty
             : 0;
}

void GPUInlineModel::setLimits(InliningPreferences &IP) const {
  IP.Sites = CallsInCaller;
  if (Options.GrowthBudget)
    IP.MaxInstructions = Options.GrowthBudget +
                         GrowthFactor * Facts.getOriginalSize(Caller) +
                         Facts.getExemptGrowth(Caller);
  if (IP.ForceReason)
    return;
  if (!Callee.hasFnAttribute(Attribute::InlineHint) &&
      CalleeSize.Blocks > Options.MaxBlocks / BlockCapParts)
    IP.MaxBlocks = Options.MaxBlocks;
  // The price of a local already covers all of its calls.
  if (!EarnsBonuses || !FreesLocal)
    IP.MaxCopies = Options.MaxCopies;
}

void GPUInlineModel::fill(InliningPreferences &IP) const {
  IP.Multiplier = Options.Multiplier;
  IP.IsLastCall = IsLastCall;
  IP.LastCallBonus = Options.OneLiveUseBonus;
  if (EarnsBonuses)
    IP.Bonuses = {{"ArgAlloca", getLocalsBonus()},
                  {"AddressSpace", getAddressSpaceBonus()},
                  {"CalleeFrame", getCalleeFrameBonus()},
                  {"LargeKernel", -getLargeKernelPenalty()}};

  IP.ForceReason = getForceReason();
  if (!IP.ForceReason) {
    IP.DeferReason = getDeferReason();
    IP.Veto = checkLoopConstants();
    if (!IP.Veto)
      IP.Veto = checkLoopLoads();
    if (!IP.Veto)
      IP.Veto = checkStackedFrames();
  }
  if (!IsLastCall)
    setLimits(IP);
}

void llvm::getGPUInliningPreferences(const InliningQuery &Query,
                                     const GPUInlineOptions &Options,
                                     InliningPreferences &IP) {
  GPUInlineModel(Query, Options).fill(IP);
}
