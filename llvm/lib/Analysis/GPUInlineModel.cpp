//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "llvm/Analysis/GPUInlineModel.h"
#include "llvm/ADT/DepthFirstIterator.h"
#include "llvm/Analysis/GPUCallPlan.h"
#include "llvm/Analysis/GPUInlineOptions.h"
#include "llvm/Analysis/InlineCost.h"
#include "llvm/Analysis/InlineFacts.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/Instructions.h"
#include "llvm/Support/Debug.h"
#include "llvm/Support/Format.h"

using namespace llvm;
using namespace llvm::gpu;

#define DEBUG_TYPE "gpu-inline"

// Sizes, prices and worths are in IR instructions.

/// A callee up to this size costs no more than the call to it.
static constexpr uint64_t TrivialCallee = 6;
/// LLVM inlines a callee of this size even where it is cold: 45 x 11 / 5.
static constexpr uint64_t SmallCallee = 100;
/// A function may grow by this many times its size, besides the budget.
static constexpr uint64_t GrowthFactor = 10;
/// A callee with at most one such part of the block cap is exempt from it, or a
/// kernel at the cap would keep calls to its smallest helpers.
static constexpr uint64_t BlockCapParts = 100;
/// Code that runs straight through is fetched ahead. On an H100 it bore so many
/// times the copies.
static constexpr uint64_t StraightCodeFactor = 3;
/// Bounds the searches that are repeated at each call.
static constexpr unsigned MaxSteps = 256;

/// LoopInfo goes stale as a function's calls are inlined, so this is a search.
/// It returns nothing if it gives up.
static std::optional<bool> isInLoop(const CallBase &Call) {
  unsigned Steps = 0;
  for (const BasicBlock *BB : depth_first(Call.getParent())) {
    if (is_contained(successors(BB), Call.getParent()))
      return true;
    if (++Steps == 4 * MaxSteps)
      return std::nullopt;
  }
  return false;
}

namespace {
class GPUInlineModel {
public:
  GPUInlineModel(const InliningQuery &Query, const GPUTargetInfo &Target,
                 InliningPreferences &IP);

  void decide();

private:
  void addBonus(StringRef Name, int64_t Amount);
  void addScratchPrice(StringRef Name, double Bytes);
  uint64_t getRegisterBudget() const;
  bool mayInlineCallerAt(const User *U) const;
  bool mayCopyCaller() const;
  bool isWorth(uint64_t Bytes, uint64_t Copies, double Worth);
  double limitByAccesses(double Worth, double Accesses) const;
  double countCostlyBytes(const AllocaInst &Local) const;
  bool isWorthMoreThanSplitting(uint64_t Bytes, uint64_t MovedBytes);
  bool isWorthFreeing(const LocalSet &Locals);
  void weighLocals();
  void weighCalleeFrame();
  uint64_t countInvariantLoads(const CallBase &Site) const;
  uint64_t countHoistedRegisters() const;
  void weighSpills();
  void weighStackedFrames();
  bool wouldBurdenCaller() const;
  const char *getDeferReason() const;
  void setLimits();

  const CallBase &Call;
  const Function &Caller;
  const Function &Callee;
  const TargetTransformInfo &TTI;
  InlineFacts &Facts;
  const GPUTargetInfo &Target;
  const GPUInlineOptions &Options;
  InliningPreferences &IP;
  const InlineFacts::Size CalleeSize;
  const double Frequency;
  /// The calls that are judged alike: in the caller, and in the module.
  unsigned Sites = 1, Calls = 1;
  /// Of the locals that the call is passed, all, and those that are worth the
  /// copies that free them.
  uint64_t PassedBytes = 0, FreedBytes = 0;
  /// The callee does not ignore them all, as it would a tag.
  bool UsesLocals = false;
};
} // namespace

GPUInlineModel::GPUInlineModel(const InliningQuery &Query,
                               const GPUTargetInfo &Target,
                               InliningPreferences &IP)
    : Call(Query.Call), Caller(*Call.getCaller()), Callee(Query.Callee),
      TTI(Query.TTI), Facts(Query.Facts), Target(Target),
      Options(*Target.Options), IP(IP), CalleeSize(Facts.getSize(Callee)),
      Frequency(Facts.getFrequency(Call)) {
  IP.Multiplier = Options.Multiplier;
  IP.IsLastCall = Facts.getLastCall(Callee) == &Call;
  bool SlowsBackEnd =
      IP.IsLastCall && Target.CheapBlocks && Options.MaxBlocks &&
      CalleeSize.Blocks > 1 && !Callee.hasFnAttribute(Attribute::InlineHint) &&
      Facts.getSizeBound(Caller, &InlineFacts::Size::Blocks,
                         Target.CheapBlocks) > Target.CheapBlocks;
  IP.LastCallBonus = SlowsBackEnd ? 0 : Options.OneLiveUseBonus.getValue();
  if (CalleeSize.Instructions > SmallCallee && !IP.IsLastCall) {
    Sites = std::max(1U, Facts.getCalls(Caller, Callee));
    Calls = std::max(Sites, Facts.getCalls(Callee));
  }
}

void GPUInlineModel::addBonus(StringRef Name, int64_t Amount) {
  LLVM_DEBUG(dbgs() << "  bonus " << Name << ": " << Amount << "\n");
  IP.Bonuses.push_back({Name, Amount});
}

/// Charges for \p Bytes of new scratch, less what the call's locals give back.
void GPUInlineModel::addScratchPrice(StringRef Name, double Bytes) {
  double Price = (Bytes - FreedBytes) * Options.PricePerByte *
                 InlineConstants::getInstrCost();
  if (Price <= 0)
    return;
  // A cost that has saturated would depend on where its analysis stops.
  IP.Prices.push_back(
      {Name, static_cast<int64_t>(std::min<double>(Price, INT_MAX / 4))});
  LLVM_DEBUG(dbgs() << "  price " << Name << ": " << IP.Prices.back().Amount
                    << "\n");
}

uint64_t GPUInlineModel::getRegisterBudget() const {
  unsigned Bounded = Facts.getContext(Caller).Registers;
  return Bounded ? Bounded : Target.Registers;
}

bool GPUInlineModel::mayInlineCallerAt(const User *U) const {
  const auto *Outer = dyn_cast_if_present<CallBase>(U);
  if (!Outer || Outer->getCalledFunction() != &Caller)
    return false;
  const Function &Parent = *Outer->getCaller();
  return !Outer->isNoInline() && !Caller.isInterposable() &&
         !Caller.isVarArg() && !Parent.hasOptNone() &&
         !Facts.isRecursive(Caller) &&
         !Facts.getSummary(Caller).HasDynamicFrame &&
         AttributeFuncs::areInlineCompatible(Parent, Caller) &&
         TTI.areInlineCompatible(&Parent, &Caller);
}

bool GPUInlineModel::mayCopyCaller() const {
  return !Facts.getStage().IsFinal &&
         !Caller.hasFnAttribute(Attribute::NoInline) &&
         any_of(Caller.users(), [&](const User *U) {
           if (!mayInlineCallerAt(U))
             return false;
           // The one call in a wrapper stands for all calls to that.
           const Function &Parent = *cast<CallBase>(U)->getCaller();
           return Facts.getCalls(Caller) > 1 ||
                  (isWrapper(Parent) && Parent.hasNUsesOrMore(2));
         });
}

bool GPUInlineModel::isWorth(uint64_t Bytes, uint64_t Copies, double Worth) {
  // These copies may be copied again, or else make the caller too large to be.
  if (mayCopyCaller())
    Worth /= 2;
  // A program uses few of a library's functions, but without LTO compiles them
  // all. So the callers that no kernel here reaches share the worth of one.
  if (Facts.isLinked() && !Facts.isBeforeLTO() &&
      !Facts.getContext(Caller).Registers)
    Worth = Worth * Sites / Calls;
  IP.Locals = {Bytes, Copies, static_cast<uint64_t>(std::min(Worth, 1e18))};
  LLVM_DEBUG(dbgs() << "  " << Bytes << " bytes of locals take " << Copies
                    << " copied instructions, and are worth "
                    << IP.Locals->Worth << "\n");
  return Copies <= IP.Locals->Worth;
}

/// Loops that index a local unroll only if it could then stay in registers.
static bool isFreed(const AllocaInst &Local, const GPUTargetInfo &Target,
                    InlineFacts &Facts) {
  const PointerSummary &Summary = Facts.getSummary(Local);
  return Summary.isPromotable() &&
         (!Summary.NeedsUnrolling ||
          getLocalSize(Local) <= Target.UnrolledBytes);
}

/// Specializing frees these locals too, so inlining saves only the call and the
/// \p MovedBytes that would go in and out.
bool GPUInlineModel::isWorthMoreThanSplitting(uint64_t Bytes,
                                              uint64_t MovedBytes) {
  // On an H100, moves began to tell above 96 bytes, or half of that in a loop.
  constexpr uint64_t CheapBytes = 96;
  bool IsDear = MovedBytes > CheapBytes ||
                (2 * MovedBytes > CheapBytes && isInLoop(Call) != false);
  // With one branch at most, little of it could fold for the locals' values.
  bool IsStraight = CalleeSize.Blocks <= 3;
  constexpr double BytesPerCall = 64;
  double Worth = Target.CallWorth;
  // For an only call, a private callee would be as much of a copy.
  if (Calls == 1 || (IsDear && !IsStraight))
    Worth = getScratchWorth(Bytes, Options);
  else if (IsStraight)
    Worth *= StraightCodeFactor * std::max(1.0, MovedBytes / BytesPerCall);
  // In a large kernel, the copies in all of its functions compete for the
  // cache.
  unsigned Copies = IP.IsLastCall                      ? 0
                    : Facts.getContext(Caller).IsLarge ? Calls
                                                       : Sites;
  if (!isWorth(Bytes, Copies * Facts.getCopyCost(Callee),
               getWeight(Frequency) * Worth))
    return false;
  FreedBytes = SaturatingAdd(FreedBytes, Bytes);
  return true;
}

/// Memory that is seldom touched costs little time, beside the copies of a long
/// computation on it.
double GPUInlineModel::limitByAccesses(double Worth, double Accesses) const {
  // Without this limit, a Merkle tree's state made up to nine times the code,
  // which ran slower. Below 50, hash functions begin to keep their calls.
  constexpr double AccessWorth = 50;
  return std::min(Worth,
                  std::max<double>(Accesses * AccessWorth,
                                   Target.CallWorth * StraightCodeFactor));
}

/// The bytes of \p Local that cost time now, and would not once it is freed.
double GPUInlineModel::countCostlyBytes(const AllocaInst &Local) const {
  constexpr double AccessesPerByte = 4;
  const PointerSummary &Summary = Facts.getSummary(Local);
  uint64_t Bytes = getLocalSize(Local);
  bool WouldSpill =
      Summary.Registers &&
      Summary.Registers + Bytes / RegisterBytes > getRegisterBudget();
  return WouldSpill
             ? 0
             : std::min<double>(Bytes, Summary.Accesses / AccessesPerByte);
}

/// Only inlining can free \p Locals, and only if every call that holds them
/// goes.
bool GPUInlineModel::isWorthFreeing(const LocalSet &Locals) {
  SmallVector<const AllocaInst *, 4> Freeable;
  double Weight = 0, Accesses = 0;
  for (const AllocaInst *Local : Locals) {
    const PointerSummary &Summary = Facts.getSummary(*Local);
    // The weight is that of its accesses, so that those calls agree.
    Weight = std::max(Weight, getWeight(Summary.Accesses ? Summary.Executions /
                                                               Summary.Accesses
                                                         : Frequency));
    Accesses += Summary.Accesses;
    if (isFreed(*Local, Target, Facts))
      Freeable.push_back(Local);
  }
  // Back ends turn small arrays into registers even where SROA cannot.
  uint64_t Bytes = getTotalSize(Locals);
  bool Earns = isWorth(Bytes, Sites * Facts.getCopyCost(Callee),
                       Bytes <= Options.ArgAllocaCutoff
                           ? Weight * limitByAccesses(LocalWorth, Accesses)
                           : 0);

  // The copies that free one local are taken to free the cheaper ones too.
  auto GetCopies = [&](const AllocaInst *Local) {
    return Facts.getSummary(*Local).Copies;
  };
  stable_sort(Freeable, [&](const AllocaInst *A, const AllocaInst *B) {
    return GetCopies(A) < GetCopies(B);
  });
  uint64_t Sum = 0, Paid = 0;
  double Counted = 0, FreedAccesses = 0;
  for (const AllocaInst *Local : Freeable) {
    Sum = SaturatingAdd(Sum, getLocalSize(*Local));
    Counted += countCostlyBytes(*Local);
    FreedAccesses += Facts.getSummary(*Local).Accesses;
    if (isWorth(Sum, GetCopies(Local),
                Weight * limitByAccesses(getScratchWorth(Counted, Options),
                                         FreedAccesses)))
      Paid = Sum;
  }
  FreedBytes = SaturatingAdd(FreedBytes, Paid);
  return Earns || Paid;
}

void GPUInlineModel::weighLocals() {
  const bool Specializes = Facts.getStage().Specializes;
  CallPlan Plan = Specializes ? planByValue(Call, Facts) : CallPlan();
  LocalSet Held, Split, Dynamic;
  uint64_t MovedBytes = 0;
  for (auto [Formal, Actual] : zip(Callee.args(), Call.args())) {
    LocalSet Locals = findPassedLocals(Actual, Facts);
    UsesLocals |= !Locals.empty() && !Formal.use_empty();
    bool IsAlone = Specializes && Locals.size() == 1;
    if (const Fitting *ByValue = Plan.find(Fitting::Split, Formal.getArgNo());
        IsAlone && ByValue) {
      // One that the callee ignores, such as a tag, goes at no cost at all.
      if (Facts.getSummary(Formal).Extent)
        MovedBytes += std::max(RegisterBytes, ByValue->MovedBytes);
      Split.insert(Locals.front());
    } else if (IsAlone && findParameterCopy(Actual, Facts)) {
      MovedBytes += RegisterBytes;
      Split.insert(Locals.front());
    } else {
      for (const AllocaInst *Local : Locals)
        (Local->isStaticAlloca() ? Held : Dynamic).insert(Local);
    }
  }
  PassedBytes = SaturatingAdd(getTotalSize(Held), getTotalSize(Split));

  // The callee's own frame stays. Freeing under a sixteenth of that cost LLVM
  // libc's strtod 40% more code, for 4% less scratch.
  bool IsNegligible = CalleeSize.Instructions > SmallCallee &&
                      PassedBytes < Facts.getSummary(Callee).FrameBytes / 16;
  if (!PassedBytes || IsNegligible || Facts.isRecursive(Callee) ||
      Caller.hasOptSize()) {
    if (uint64_t Bytes = SaturatingAdd(PassedBytes, getTotalSize(Dynamic)))
      isWorth(Bytes, Sites * Facts.getCopyCost(Callee), /*Worth=*/0);
    return;
  }
  bool Earns =
      MovedBytes && isWorthMoreThanSplitting(getTotalSize(Split), MovedBytes);
  if ((!Held.empty() && isWorthFreeing(Held)) || Earns)
    addBonus("ArgAlloca", Options.ArgAllocaBonus);
}

/// A function that makes calls needs a frame of some 32 bytes for that. Its
/// kernel has none once all below it but the leaves is inlined.
void GPUInlineModel::weighCalleeFrame() {
  // Enough for Boost's special functions, which then have no scratch at all.
  constexpr uint64_t Bonus = 4000, Worth = 12000;
  // Beside 16 times as much, those bytes are negligible.
  constexpr uint64_t MaxOwnBytes = 512;
  const BodySummary &Body = Facts.getSummary(Callee);
  if (Target.HasCallFrames && Caller.hasKernelCallingConv() &&
      CalleeSize.Instructions > SmallCallee && !Body.isLeaf() &&
      Body.FrameBytes <= MaxOwnBytes &&
      SaturatingMultiply<uint64_t>(Body.SizeOverLeaves, Calls) <= Worth)
    addBonus("CalleeFrame", Bonus);
}

/// The loads in the callee of \p Site that LICM could take out of the loop: at
/// constant offsets from a restrict pointer that the loop does not change.
uint64_t GPUInlineModel::countInvariantLoads(const CallBase &Site) const {
  const Function *Called = getDefinedCallee(Site);
  if (!Called || Site.isNoInline())
    return 0;
  // LICM has not run on the caller yet, so look through what it would hoist.
  // What runs far less often than the call is outside the loop.
  auto IsInvariant = [&](const Value *Address) {
    SmallSetVector<const Value *, 8> Inputs;
    Inputs.insert(Address);
    for (size_t Next = 0; Next != Inputs.size(); ++Next) {
      const auto *I = dyn_cast<Instruction>(Inputs[Next]);
      if (!I || 2 * Facts.getFrequency(*I) <= Frequency)
        continue;
      if (isa<PHINode>(I) || I->mayReadOrWriteMemory() || Next > MaxSteps)
        return false;
      Inputs.insert_range(I->operand_values());
    }
    return true;
  };
  uint64_t Loads = 0;
  for (auto [Formal, Actual] : zip(Called->args(), Site.args())) {
    const auto *Base = dyn_cast<Argument>(getPointerOrigin(Actual));
    // A template's body may be swapped, so no attribute says what it writes.
    if (Base && Base->hasNoAliasAttr() &&
        Facts.getSummary(Formal).isReadOnly() &&
        Facts.getSummary(Formal).isPromotable() && IsInvariant(Actual))
      Loads = SaturatingAdd(Loads, Facts.getSummary(Formal).Accesses);
  }
  return Loads;
}

/// The calls beside this one count too, as they will be judged alike.
uint64_t GPUInlineModel::countHoistedRegisters() const {
  // Fewer are not worth a search, which is repeated for each of those calls.
  constexpr uint64_t FewLoads = 15;
  uint64_t Registers = 0;
  if (countInvariantLoads(Call) > FewLoads) {
    const Instruction *I = &Call;
    for (unsigned N = 0; N != MaxSteps / 2 && I->getPrevNode(); ++N)
      I = I->getPrevNode();
    // Calls that are alike load the same values.
    SmallDenseSet<std::pair<const Value *, const Value *>> Seen;
    for (unsigned N = 0; N != MaxSteps && I; ++N, I = I->getNextNode())
      if (const auto *Site = dyn_cast<CallBase>(I);
          Site && any_of(Site->args(), [&](const Value *Actual) {
            return Actual->getType()->isPointerTy() &&
                   Seen.insert({Site->getCalledOperand(), Actual}).second;
          }))
        Registers = SaturatingAdd(Registers, countInvariantLoads(*Site));
  }
  if (Target.HoistsConstants && CalleeSize.Instructions > SmallCallee) {
    // So many find room in scalar registers, of which there are about 100.
    constexpr uint64_t Free = 64;
    uint64_t Constants = Facts.getRegisters(Callee).Constants;
    Registers += Constants - std::min(Constants, Free);
  }
  return Registers;
}

void GPUInlineModel::weighSpills() {
  uint64_t Hoisted = countHoistedRegisters();
  if (!Hoisted || isInLoop(Call) != true)
    return;
  uint64_t Live = Facts.getRegisters(Callee).Live;
  uint64_t Budget = getRegisterBudget();
  // What is hoisted must outlive the callee's own calls, and so fit in the half
  // of the registers that they preserve.
  if (Target.HasCallFrames && !Facts.getSummary(Callee).isLeaf())
    Budget /= 2;
  // What spills inside the callee does so either way.
  Budget = std::max(Budget, Live);
  double Spilled =
      (static_cast<double>(Hoisted) + Live - Budget) * RegisterBytes;
  LLVM_DEBUG(dbgs() << "  " << Live << " live and " << Hoisted
                    << " hoisted registers, of " << Budget << "\n");
  addScratchPrice("Spills", Spilled);
}

/// Inlined locals can share slots with the caller's, but not with those of a
/// call that stays, as they did while they were its sibling's.
void GPUInlineModel::weighStackedFrames() {
  // SROA has not run on the caller yet, so a smaller difference may not be
  // real.
  constexpr double Uncertainty = 256;
  const BodySummary &Inner = Facts.getSummary(Callee);
  const double Own = Inner.FrameBytes;
  if (Own <= Uncertainty)
    return;
  const BodySummary &Outer = Facts.getSummary(Caller);
  const double Deepest = Own + Inner.NoInlineFrameBytes;
  double Below = Outer.NoInlineFrameBytes;
  // The stack must still have room for an indirect call to the same function.
  if (Outer.HasIndirectCall && Callee.hasAddressTaken())
    Below = std::max(Below, Deepest);
  double Before = Outer.FrameBytes + std::max(Below, Deepest);
  double After = std::max<double>(Outer.FrameBytes, Own) + Below;
  addScratchPrice("StackedFrame", After - Before - Uncertainty);
}

/// Whether a small caller, which is cheap to inline at each of its calls, would
/// take a copy of the callee to all of them, and free nothing by that.
bool GPUInlineModel::wouldBurdenCaller() const {
  auto IsPassedOn = [&](const Argument &Formal) {
    return Formal.getType()->isPointerTy() && !Formal.use_empty() &&
           isa<Argument>(
               getPointerOrigin(Call.getArgOperand(Formal.getArgNo())));
  };
  // Where calls need frames, CalleeFrame would make those copies all the same.
  return Facts.getStage().Specializes && !Target.HasCallFrames && !UsesLocals &&
         none_of(Callee.args(), IsPassedOn) && mayCopyCaller() &&
         Facts.getSizeBound(Caller, &InlineFacts::Size::Instructions,
                            CalleeSize.Instructions) <= CalleeSize.Instructions;
}

const char *GPUInlineModel::getDeferReason() const {
  // Smaller bodies cost little to optimize again at each link of a chain.
  constexpr uint64_t DeferSize = 200;
  if (Facts.getStage().IsFinal)
    return nullptr;
  // Calls that wait in the callee count on its being inlined, which a wrapper
  // with several callers would prevent.
  auto Waits = [&](const Function *F) {
    return Facts.getSize(*F).Instructions > DeferSize && Facts.getLastCall(*F);
  };
  if (Options.WrapperCalls && CalleeSize.Instructions > TrivialCallee &&
      isWrapper(Caller) &&
      !(IP.IsLastCall &&
        any_of(make_first_range(Facts.getSummary(Callee).Callees), Waits)) &&
      any_of(Caller.users(),
             [&](const User *U) { return mayInlineCallerAt(U); }))
    return "deferred until its wrapper is inlined";

  // Locals are freed best where they live, before their function is inlined.
  // Deferred, one of Eigen's filters kept 320 bytes.
  uint64_t Factor = UsesLocals ? 10 : 1;
  if (!IP.IsLastCall || CalleeSize.Instructions <= DeferSize * Factor)
    return nullptr;
  bool Burdens = wouldBurdenCaller();
  // In a loop, unrolling could turn one call into many.
  if (!(Burdens || mayInlineCallerAt(Facts.getLastCall(Caller))) ||
      isInLoop(Call) != false)
    return nullptr;
  // The caller must stay well within its own bonus.
  uint64_t Movable = Options.getScaledOneLiveUseBonus() /
                     (2 * std::max(1, InlineConstants::getInstrCost()));
  return Burdens || Facts.getSizeBound(Caller, &InlineFacts::Size::Instructions,
                                       Movable) <= Movable
             ? "deferred until its caller is inlined"
             : nullptr;
}

void GPUInlineModel::setLimits() {
  IP.Sites = Sites;
  // A second run does not multiply what the first has grown.
  if (Options.GrowthBudget)
    IP.MaxInstructions = Options.GrowthBudget +
                         (Facts.getStage().IsRepeat
                              ? 0
                              : GrowthFactor * Facts.getOriginalSize(Caller)) +
                         Facts.getExemptGrowth(Caller);
  if (IP.ForceReason)
    return;
  if (!Callee.hasFnAttribute(Attribute::InlineHint) &&
      CalleeSize.Blocks > Options.MaxBlocks / BlockCapParts)
    IP.MaxBlocks = Options.MaxBlocks;
  // The price of a local already covers all of its calls.
  if (!FreedBytes)
    IP.MaxCopies = Options.MaxCopies;
}

void GPUInlineModel::decide() {
  LLVM_DEBUG(dbgs() << Caller.getName() << " calls " << Callee.getName() << ": "
                    << CalleeSize.Instructions << " instructions, " << Sites
                    << " sites, " << Calls << " calls, frequency "
                    << format("%.3g", Frequency) << "\n");
  weighLocals();
  bool IsRecursive = Facts.isRecursive(Callee);
  if (!IsRecursive && !Caller.hasOptSize()) {
    weighCalleeFrame();
    // On an H100, Boost's Bessel functions stalled on fetching their copies.
    constexpr int64_t LargeKernelPenalty = 200;
    if (Calls > 1 && Facts.getStage().Specializes &&
        Facts.getContext(Caller).IsLarge)
      addBonus("LargeKernel", -LargeKernelPenalty);
  }

  if (Options.WrapperCalls && !IsRecursive && isWrapper(Callee)) {
    IP.ForceReason = "wrapper call";
  } else {
    IP.DeferReason = getDeferReason();
    weighSpills();
    weighStackedFrames();
  }
  if (!IP.IsLastCall)
    setLimits();
}

void llvm::getGPUInliningPreferences(const InliningQuery &Query,
                                     const GPUTargetInfo &Target,
                                     InliningPreferences &IP) {
  GPUInlineModel(Query, Target, IP).decide();
}
