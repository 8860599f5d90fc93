//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "llvm/Transforms/IPO/GPUIndirectCalls.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SCCIterator.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/CGSCCPassManager.h"
#include "llvm/Analysis/CallGraph.h"
#include "llvm/Analysis/ConstantFolding.h"
#include "llvm/Analysis/GPUInlineOptions.h"
#include "llvm/Analysis/InlineFacts.h"
#include "llvm/Analysis/OptimizationRemarkEmitter.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/MDBuilder.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/Debug.h"
#include "llvm/Transforms/Utils/CallPromotionUtils.h"
#include <numeric>

using namespace llvm;

#define DEBUG_TYPE "gpu-indirect-calls"

/// The values that one callee may be traced through. Each call is traced
/// afresh, so this keeps the pass linear.
static constexpr unsigned MaxTraceSteps = 256;

/// The entries of a table that are read. A byte offset makes each byte one.
static constexpr uint64_t MaxSlots = 4096;

/// The instructions that the calls which share a set of targets may offer to
/// the inliner. Its own budget is per caller, and would let many callers
/// multiply the module by the number of targets.
static constexpr uint64_t MaxCopies = 50000;

/// The tests that one function may gain. Code generation is not linear in the
/// blocks of a function: on AMDGPU, ten times as many took 60 times as long.
static constexpr unsigned MaxTestsPerCaller = 1000;

/// The inliner seldom copies a larger function, so size counts only up to here.
static constexpr unsigned MaxCopiedSize = 1000;

/// A comparison, a branch and a call, which a target costs even if not inlined.
static constexpr unsigned CaseSize = 3;

namespace {

/// The functions that a call may reach.
struct TargetSet {
  /// Maps a target to the only table slot that holds it, or else to null.
  SmallMapVector<Function *, Constant *, 4> Targets;
  /// Why the call may reach others too. Empty if the set is closed.
  StringRef WhyOpen;

  bool isClosed() const { return WhyOpen.empty(); }
  /// The last target of a closed set needs no test.
  unsigned getNumTests() const {
    return Targets.size() - (isClosed() && !Targets.empty());
  }
};

/// Finds the targets of calls. It stops listing them once there are too many.
class TargetFinder {
public:
  TargetFinder(Module &M, unsigned MaxTargets);
  TargetSet find(CallInst &Call);

private:
  void add(TargetSet &Set, Function *F, Constant *Slot = nullptr) const;
  void addConstant(TargetSet &Set, Constant *C, Constant *Slot = nullptr) const;
  void addSlot(TargetSet &Set, Constant *Table, uint64_t Offset,
               Type *Ty) const;
  const TargetSet &readVTables(MDNode *Slot, Type *Ty);
  const TargetSet &readTable(Constant *Table, uint64_t Start, uint64_t Stride,
                             Type *Ty);
  void traceLoad(TargetSet &Set, Value *Address, int64_t Offset, int64_t Stride,
                 Type *Ty);
  void traceCallee(TargetSet &Set, Value *Callee);

  const DataLayout &DL;
  unsigned MaxTargets;
  /// How far the current trace has gone.
  unsigned Steps = 0;
  DenseMap<Metadata *, SmallVector<std::pair<GlobalVariable *, uint64_t>, 2>>
      AddressPoints;
  DenseMap<std::pair<FunctionType *, CallingConv::ID>, TargetSet> AddressTaken;
  DenseMap<std::pair<MDNode *, Type *>, TargetSet> VTableSlots;
  DenseMap<std::tuple<Constant *, uint64_t, uint64_t, Type *>, TargetSet>
      Tables;
};

struct Site {
  CallInst *Call;
  TargetSet Set;
};

} // namespace

//===----------------------------------------------------------------------===//
// Targets
//===----------------------------------------------------------------------===//

static uint64_t getOffset(const MDNode &OffsetAndType) {
  return mdconst::extract<ConstantInt>(OffsetAndType.getOperand(0))
      ->getZExtValue();
}

static bool isConstantTable(const Value *V) {
  const auto *Table = dyn_cast<GlobalVariable>(V);
  return Table && Table->isConstant() && Table->hasDefinitiveInitializer();
}

TargetFinder::TargetFinder(Module &M, unsigned MaxTargets)
    : DL(M.getDataLayout()), MaxTargets(MaxTargets) {
  for (GlobalVariable &VTable : M.globals()) {
    SmallVector<MDNode *> Types;
    VTable.getMetadata(LLVMContext::MD_type, Types);
    for (MDNode *Type : Types)
      AddressPoints[Type->getOperand(1)].emplace_back(&VTable,
                                                      getOffset(*Type));
  }
  // OpenMPOpt ties each kernel to its own parallel regions, which it can do
  // only while the runtime's dispatcher does not call all of them by name.
  if (M.getModuleFlag("openmp-device"))
    return;
  for (Function &F : M)
    if (F.hasAddressTaken(nullptr, /*IgnoreCallbackUses=*/false,
                          /*IgnoreAssumeLikeCalls=*/true,
                          /*IngoreLLVMUsed=*/true))
      add(AddressTaken[{F.getFunctionType(), F.getCallingConv()}], &F);
}

void TargetFinder::add(TargetSet &Set, Function *F, Constant *Slot) const {
  if (Set.Targets.size() > MaxTargets)
    return;
  Constant *&Known = Set.Targets.try_emplace(F, Slot).first->second;
  if (Known != Slot)
    Known = nullptr;
}

/// \p C is null for a value that could not be read.
void TargetFinder::addConstant(TargetSet &Set, Constant *C,
                               Constant *Slot) const {
  // To call null, or a pure or deleted virtual function, is undefined.
  if (C && (C->isNullValue() || isa<UndefValue>(C)))
    return;
  auto *F = C ? dyn_cast<Function>(C->stripPointerCasts()) : nullptr;
  if (!F)
    Set.WhyOpen = "the callee may be a constant that is not a function";
  else if (F->getName() != "__cxa_pure_virtual" &&
           F->getName() != "__cxa_deleted_virtual")
    add(Set, F, Slot);
}

/// Adds what a load of \p Ty reads at \p Offset in \p Table.
void TargetFinder::addSlot(TargetSet &Set, Constant *Table, uint64_t Offset,
                           Type *Ty) const {
  auto *Variable = cast<GlobalVariable>(Table->stripPointerCasts());
  assert(isConstantTable(Variable) && "the slot could change");
  APInt Index(DL.getIndexTypeSizeInBits(Table->getType()), Offset);
  Constant *Entry =
      ConstantFoldLoadFromConst(Variable->getInitializer(), Ty, Index, DL);
  // The linker may prefer another file's copy, with that file's functions.
  auto *F = Entry ? dyn_cast<Function>(Entry->stripPointerCasts()) : nullptr;
  if (Set.isClosed() && F && F->hasLocalLinkage() &&
      !Variable->hasExactDefinition())
    Set.WhyOpen = "the table may be replaced at link time";
  addConstant(Set, Entry,
              ConstantExpr::getInBoundsGetElementPtr(
                  Type::getInt8Ty(Ty->getContext()), Table,
                  ConstantInt::get(Ty->getContext(), Index)));
}

const TargetSet &TargetFinder::readVTables(MDNode *Slot, Type *Ty) {
  auto [It, IsNew] = VTableSlots.try_emplace({Slot, Ty});
  TargetSet &Set = It->second;
  if (!IsNew)
    return Set;
  Metadata *Class = Slot->getOperand(1);
  if (isa<MDString>(Class))
    Set.WhyOpen = "other code may derive from the class";
  for (auto [VTable, Offset] : AddressPoints[Class]) {
    // ThinLTO exports vtables, and may import only some of a private class's.
    if (!VTable->hasLocalLinkage() || !isConstantTable(VTable))
      Set.WhyOpen = "other code may derive from the class";
    if (isConstantTable(VTable))
      addSlot(Set, VTable, Offset + getOffset(*Slot), Ty);
  }
  return Set;
}

const TargetSet &TargetFinder::readTable(Constant *Table, uint64_t Start,
                                         uint64_t Stride, Type *Ty) {
  auto [It, IsNew] = Tables.try_emplace({Table, Start, Stride, Ty});
  if (!IsNew)
    return It->second;
  uint64_t Size = DL.getTypeAllocSize(
      cast<GlobalVariable>(Table->stripPointerCasts())->getValueType());
  if (Size / Stride > MaxSlots) {
    It->second.WhyOpen = "the table is too large to read";
    return It->second;
  }
  for (uint64_t Offset = Start; Offset + DL.getTypeStoreSize(Ty) <= Size;
       Offset += Stride)
    addSlot(It->second, Table, Offset, Ty);
  return It->second;
}

/// Adds what a load of \p Ty can read at \p Address plus \p Offset plus any
/// multiple of \p Stride.
void TargetFinder::traceLoad(TargetSet &Set, Value *Address, int64_t Offset,
                             int64_t Stride, Type *Ty) {
  if (++Steps > MaxTraceSteps)
    return;
  if (isa<Constant>(Address) && isConstantTable(Address->stripPointerCasts())) {
    // A stride that exceeds any sum of offsets stands for none.
    Stride = Stride ? Stride : INT32_MAX;
    const TargetSet &Table =
        readTable(cast<Constant>(Address), mod(Offset, Stride), Stride, Ty);
    for (auto [F, Slot] : Table.Targets)
      add(Set, F, Slot);
    if (!Table.isClosed())
      Set.WhyOpen = Table.WhyOpen;
    return;
  }

  if (isa<SelectInst, PHINode, AddrSpaceCastOperator>(Address)) {
    for (Value *Source : cast<User>(Address)->operands())
      if (Source->getType()->isPointerTy() && Steps <= MaxTraceSteps)
        traceLoad(Set, Source, Offset, Stride, Ty);
    return;
  }

  unsigned Bits = DL.getIndexTypeSizeInBits(Address->getType());
  SmallMapVector<Value *, APInt, 4> Scales;
  APInt Fixed(Bits, 0);
  auto *GEP = dyn_cast<GEPOperator>(Address);
  // The offsets of a whole trace must sum without wrapping, even in 32 bits.
  auto IsSmall = [](const APInt &N) {
    return N.abs().ult(INT32_MAX / MaxTraceSteps);
  };
  if (!GEP || !GEP->collectOffset(DL, Bits, Scales, Fixed) || !IsSmall(Fixed) ||
      !all_of(make_second_range(Scales), IsSmall)) {
    Set.WhyOpen = "the callee is loaded from memory that may change";
    return;
  }
  // A product that may wrap is a multiple only of the scale's factors of two.
  for (const APInt &Scale : make_second_range(Scales))
    Stride = std::gcd(Stride, GEP->hasNoUnsignedSignedWrap()
                                  ? Scale.getSExtValue()
                                  : (Scale & -Scale).getSExtValue());
  traceLoad(Set, GEP->getPointerOperand(), Offset + Fixed.getSExtValue(),
            Stride, Ty);
}

void TargetFinder::traceCallee(TargetSet &Set, Value *Callee) {
  SmallSetVector<Value *, 8> Sources;
  auto Follow = [&](Value *V) {
    Sources.insert(V);
    return ++Steps <= MaxTraceSteps;
  };
  Steps = 0;
  Follow(Callee);
  for (unsigned I = 0; I != Sources.size() && Steps <= MaxTraceSteps; ++I) {
    Value *V = Sources[I];
    auto *Load = dyn_cast<LoadInst>(V);
    auto *Arg = dyn_cast<Argument>(V);
    if (auto *C = dyn_cast<Constant>(V)) {
      addConstant(Set, C);
    } else if (isa<SelectInst, PHINode, AddrSpaceCastInst>(V)) {
      for (Value *Source : cast<User>(V)->operands())
        if (Source->getType()->isPointerTy() && !Follow(Source))
          break;
    } else if (Load && Load->isSimple()) {
      traceLoad(Set, Load->getPointerOperand(), 0, 0, Load->getType());
    } else if (Arg && Arg->getParent()->hasLocalLinkage() &&
               !Arg->getParent()->hasKernelCallingConv()) {
      for (Use &U : Arg->getParent()->uses()) {
        auto *Call = dyn_cast<CallBase>(U.getUser());
        if (Call && Call->isCallee(&U) && Call->getCalledFunction())
          Sources.insert(Call->getArgOperand(Arg->getArgNo()));
        else
          Set.WhyOpen = "the callee comes from an unknown caller";
        if (++Steps > MaxTraceSteps)
          break;
      }
    } else {
      Set.WhyOpen = Arg ? "the callee comes from an unknown caller"
                        : "the callee cannot be traced";
    }
  }
  // What a search has found when it gives up depends on where it began.
  if (Steps > MaxTraceSteps)
    Set = {{}, "the callee has too many sources to trace"};
}

TargetSet TargetFinder::find(CallInst &Call) {
  Value *Callee = Call.getCalledOperand();
  TargetSet Set;
  traceCallee(Set, Callee);
  if (Set.isClosed())
    return Set;

  if (MDNode *Callees = Call.getMetadata(LLVMContext::MD_callees)) {
    Set = {};
    for (const MDOperand &Operand : Callees->operands())
      addConstant(Set, mdconst::dyn_extract_or_null<Constant>(Operand));
    return Set;
  }
  if (MDNode *Slot = Call.getMetadata("vtable.slot")) {
    Set = readVTables(Slot, Callee->getType());
    // Where the load has been folded, its vtable may be gone.
    if (Set.isClosed() && !isa<LoadInst>(Callee))
      Set.WhyOpen = "the callee cannot be traced";
    return Set;
  }

  const TargetSet &SameType =
      AddressTaken[{Call.getFunctionType(), Call.getCallingConv()}];
  if (Set.Targets.empty() ||
      (!SameType.Targets.empty() && SameType.Targets.size() <= MaxTargets))
    Set.Targets = SameType.Targets;
  return Set;
}

//===----------------------------------------------------------------------===//
// Legality and profit
//===----------------------------------------------------------------------===//

/// Drops the targets of \p S that are to be left to the indirect call, for the
/// reason \p Why.
static void leaveTargets(Site &S, StringRef Why,
                         function_ref<bool(Function &)> ShouldLeave) {
  S.Set.Targets.remove_if([&](const auto &Target) {
    if (!ShouldLeave(*Target.first))
      return false;
    LLVM_DEBUG(dbgs() << "Not testing for " << Target.first->getName() << " in"
                      << *S.Call << ": " << Why << '\n');
    if (S.Set.isClosed())
      S.Set.WhyOpen = Why;
    return true;
  });
}

/// Reports that \p S stays as it is. Returns true, for use in a filter.
static bool refuse(const Site &S, StringRef Name, const Twine &Why) {
  LLVM_DEBUG(dbgs() << "Not promoting" << *S.Call << ": " << Why << '\n');
  OptimizationRemarkEmitter(S.Call->getFunction(), nullptr).emit([&] {
    OptimizationRemarkMissed R(DEBUG_TYPE, Name, S.Call);
    R << "indirect call not promoted: " << ore::NV("Reason", Why.str());
    if (!S.Set.isClosed())
      R << "; the set is open because " << ore::NV("Open", S.Set.WhyOpen);
    return R;
  });
  return true;
}

/// Drops the guesses that would close a cycle of direct calls. A method that
/// forwards to others of its kind, like a list's, would become recursive, and
/// could no longer be inlined into its own callers.
static void leaveRecursiveGuesses(Module &M, MutableArrayRef<Site> Sites) {
  CallGraph Graph(M);
  for (Site &S : Sites)
    for (Function *F : S.Set.Targets.keys())
      Graph[S.Call->getFunction()]->addCalledFunction(nullptr, Graph[F]);
  DenseMap<const Function *, const CallGraphNode *> Leaders;
  for (auto SCC = scc_begin(&Graph); !SCC.isAtEnd(); ++SCC)
    for (const CallGraphNode *Node : *SCC)
      Leaders[Node->getFunction()] = SCC->front();
  for (Site &S : Sites)
    if (!S.Set.isClosed())
      leaveTargets(S, "it would be recursive", [&](Function &F) {
        return Leaders.lookup(&F) == Leaders.lookup(S.Call->getFunction());
      });
}

/// Returns the calls to promote, each with its targets in the order to test.
static SmallVector<Site, 0> chooseSites(Module &M, unsigned MaxTargets,
                                        InlineFacts &Facts) {
  SmallVector<Site, 0> Sites;
  for (Function &F : M)
    for (Instruction &I : instructions(F))
      if (auto *Call = dyn_cast<CallInst>(&I))
        if (Call->isIndirectCall() && !F.hasOptNone())
          Sites.push_back({Call, {}});
  if (Sites.empty())
    return Sites;

  TargetFinder Finder(M, MaxTargets);
  erase_if(Sites, [&](Site &S) {
    CallInst &Call = *S.Call;
    if (Call.isMustTailCall() || Call.cannotDuplicate() ||
        Call.getType()->isTokenTy() ||
        Call.hasOperandBundlesOtherThan(LLVMContext::OB_convergencectrl))
      return refuse(S, "CannotCopy", "it cannot be copied");
    S.Set = Finder.find(Call);
    if (S.Set.Targets.size() > MaxTargets)
      return refuse(S, "TooManyTargets",
                    "it has more than " + Twine(MaxTargets) + " targets");
    leaveTargets(S, "a target has another signature", [&](Function &F) {
      return F.getFunctionType() != Call.getFunctionType() ||
             F.getCallingConv() != Call.getCallingConv() ||
             !isLegalToPromote(Call, &F);
    });
    // Its author never meant it to be copied, or not into this caller.
    leaveTargets(S, "a target must not be inlined here", [&](Function &F) {
      return !F.isDeclaration() &&
             (!Facts.getSummary(F).CanSpecialize ||
              !Facts.getAnalysis<TargetIRAnalysis>(F).areInlineCompatible(
                  Call.getFunction(), &F));
    });
    if (Call.getFunction()->hasOptSize() && S.Set.getNumTests())
      return refuse(S, "OptSize", "tests would add code");
    if (S.Set.isClosed())
      return false;
    leaveTargets(S, "it cannot be inlined", [&](Function &F) {
      return F.isDeclaration() || F.isInterposable() ||
             F.hasFnAttribute(Attribute::NoInline);
    });
    return Facts.isBeforeLTO() &&
           refuse(S, "Deferred", "the link may find more targets");
  });
  leaveRecursiveGuesses(M, Sites);

  struct Demand {
    unsigned Size = 0;
    uint64_t Calls = 0;
  };
  DenseMap<const Function *, Demand> Demands;
  DenseMap<const Function *, uint64_t> Tests;
  for (Site &S : Sites) {
    Tests[S.Call->getFunction()] += S.Set.getNumTests();
    for (Function *F : S.Set.Targets.keys())
      if (Demand &D = Demands[F]; D.Calls++ == 0)
        D.Size = std::min(F->getInstructionCount(), MaxCopiedSize);
  }

  erase_if(Sites, [&](Site &S) {
    if (S.Set.Targets.empty())
      return refuse(S, "NoTargets", "no target is worth a test");
    // A call with one possible target is a direct call like any other.
    if (!S.Set.getNumTests())
      return false;
    if (uint64_t N = Tests[S.Call->getFunction()]; N > MaxTestsPerCaller)
      return refuse(S, "TooManyTests",
                    "the caller would gain " + Twine(N) + " tests");
    uint64_t Copies = 0;
    for (Function *F : S.Set.Targets.keys())
      Copies += Demands[F].Calls * (Demands[F].Size + CaseSize);
    if (Copies > MaxCopies)
      return refuse(S, "TooManyCopies",
                    "the calls to its targets could copy " + Twine(Copies) +
                        " instructions");
    // The tests ahead of a target weigh most on one that does little.
    auto Targets = S.Set.Targets.takeVector();
    stable_sort(Targets, [&](const auto &A, const auto &B) {
      return std::pair(Demands[A.first].Size, A.first->getName()) <
             std::pair(Demands[B.first].Size, B.first->getName());
    });
    for (const auto &Target : Targets)
      S.Set.Targets.insert(Target);
    return false;
  });
  return Sites;
}

//===----------------------------------------------------------------------===//
// Rewrite
//===----------------------------------------------------------------------===//

/// Returns the address that the callee is loaded from, if to test that is as
/// good as to test the callee. It saves a load that the branch would wait for.
static Value *getSlotToTest(const Site &S) {
  auto *Load = dyn_cast<LoadInst>(S.Call->getCalledOperand());
  if (!Load)
    return nullptr;
  for (auto [F, Slot] : S.Set.Targets) {
    if (!Slot || Slot->getType() != Load->getPointerOperandType())
      return nullptr;
    // An unknown table may hold F too, and threads that call it must not part.
    if (!S.Set.isClosed() && F->isConvergent())
      return nullptr;
  }
  return Load->getPointerOperand();
}

/// Replaces the call of \p S with a test and a direct call for each target.
static void promote(const Site &S) {
  CallInst *Call = S.Call;
  ArrayRef Targets = S.Set.Targets.getArrayRef();
  assert(!Targets.empty() && "nothing to call");
  LLVMContext &Ctx = Call->getContext();
  Value *Callee = Call->getCalledOperand();
  Value *Slot = getSlotToTest(S);
  auto MakeDirect = [](CallInst *Call, Function *F) {
    promoteCall(*Call, F);
    Call->setMetadata("vtable.slot", nullptr);
  };
  if (S.Set.isClosed()) {
    MakeDirect(Call, Targets.back().first);
    Targets = Targets.drop_back();
  }
  if (Targets.empty())
    return;

  // The original call ends the chain, and each test is put in ahead of it.
  BasicBlock *Test = Call->getParent();
  BasicBlock *Join = Test->splitBasicBlock(Call->getNextNode(), "call.join");
  IRBuilder<> B(Call);
  PHINode *Result = nullptr;
  if (!Call->getType()->isVoidTy()) {
    Result = PHINode::Create(Call->getType(), Targets.size() + 1, "call.result",
                             Join->begin());
    Result->setDebugLoc(Call->getDebugLoc());
    Call->replaceAllUsesWith(Result);
  }
  for (auto [I, Target] : enumerate(Targets)) {
    auto [F, TargetSlot] = Target;
    BasicBlock *Next = Test->splitBasicBlock(Call, "call.next");
    auto *Direct =
        BasicBlock::Create(Ctx, "call.direct", Test->getParent(), Next);
    Test->getTerminator()->eraseFromParent();

    // Known targets are taken to be equally likely, and others to be rare.
    unsigned Others = S.Set.Targets.size() - I - 1;
    B.SetInsertPoint(Test);
    Value *Match =
        Slot ? B.CreateICmpEQ(Slot, TargetSlot)
             : B.CreateICmpEQ(B.CreateAddrSpaceCast(Callee, F->getType()), F);
    B.CreateCondBr(Match, Direct, Next,
                   Others ? MDBuilder(Ctx).createBranchWeights(1, Others)
                          : MDBuilder(Ctx).createLikelyBranchWeights());

    B.SetInsertPoint(Direct);
    auto *Copy = cast<CallInst>(B.Insert(Call->clone()));
    Copy->setCalledOperand(Callee);
    MakeDirect(Copy, F);
    B.CreateBr(Join);
    if (Result)
      Result->addIncoming(Copy, Direct);
    Test = Next;
  }
  if (Result)
    Result->addIncoming(Call, Test);
}

static void reportPromotion(const Site &S) {
  OptimizationRemarkEmitter(S.Call->getFunction(), nullptr).emit([&] {
    OptimizationRemark R(DEBUG_TYPE, "Promoted", S.Call);
    R << "indirect call promoted to ";
    ListSeparator Comma;
    for (Function *F : S.Set.Targets.keys())
      R << Comma << "'" << ore::NV("Callee", F) << "'";
    if (!S.Set.isClosed())
      R << "; it stays as the last case because "
        << ore::NV("Open", S.Set.WhyOpen);
    return R;
  });
}

PreservedAnalyses GPUIndirectCallsPass::run(Module &M,
                                            ModuleAnalysisManager &MAM) {
  auto &FAM = MAM.getResult<FunctionAnalysisManagerModuleProxy>(M).getManager();
  InlineFacts Facts(M, FAM, {Phase});
  const GPUTargetInfo *Target = Facts.getTarget();
  unsigned MaxTargets =
      Target ? Target->Options->MaxIndirectTargets.getValue() : 0;
  if (MaxTargets == 0)
    return PreservedAnalyses::all();
  SmallVector<Site, 0> Sites = chooseSites(M, MaxTargets, Facts);
  if (Sites.empty())
    return PreservedAnalyses::all();

  SmallPtrSet<Function *, 8> Changed;
  for (const Site &S : Sites) {
    reportPromotion(S);
    Changed.insert(S.Call->getFunction());
  }
  // From the last call, so that no split moves the rest of a long block again.
  for (const Site &S : reverse(Sites))
    promote(S);

  if (!Inliner.isEmpty()) {
    PreservedAnalyses Managers;
    Managers.preserve<FunctionAnalysisManagerModuleProxy>();
    MAM.invalidate(M, Managers);
    // The other functions are simplified already. They lose this mark if
    // anything is inlined into them.
    for (Function &F : M)
      if (!F.isDeclaration() && !Changed.contains(&F))
        FAM.getResult<ShouldNotRunFunctionPassesAnalysis>(F);
    MAM.getResult<SpecializesCallsAnalysis>(M).IsRepeat = true;
    Inliner.run(M, MAM);
  }
  return PreservedAnalyses::none();
}
