//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "llvm/Analysis/GPUPointerSummary.h"
#include "llvm/Analysis/GPUCallPlan.h"
#include "llvm/Analysis/InlineFacts.h"
#include "llvm/Analysis/PtrUseVisitor.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::gpu;

// Past any of these bounds, a search answers that the memory stays as it is.
/// For searches back through operands, which are repeated at each call.
static constexpr unsigned MaxSteps = 128;
/// For the walk itself. Without facts it is repeated for each loop.
static constexpr unsigned MaxUses = 1 << 15, MaxUncachedUses = 2048;
/// A closure may capture another closure.
static constexpr unsigned MaxIndirection = 2;
/// Keeps sums of offsets far from wrapping.
static constexpr uint64_t MaxOffset = 1 << 20;
/// A local that fits in registers has no more elements than this to count.
static constexpr uint64_t MaxTrips = 256;
/// A function with fewer instructions is not worth an estimate of registers.
static constexpr uint64_t MinRegisterHog = 200;

static bool mayContainPointer(const Type *Ty) {
  if (!Ty->isAggregateType())
    return Ty->isPointerTy();
  SmallSetVector<const Type *, 8> Parts;
  Parts.insert(Ty);
  for (size_t Next = 0; Next != Parts.size(); ++Next) {
    const Type *Part = Parts[Next];
    if (Part->isPointerTy() ||
        Parts.size() + Part->getNumContainedTypes() > MaxSteps)
      return true;
    if (Part->isAggregateType())
      Parts.insert_range(Part->subtypes());
  }
  return false;
}

/// Whether \p I yields one of its pointer operands, or something that holds it.
static bool forwardsPointer(const Instruction &I) {
  return isa<PHINode, SelectInst, FreezeInst, InsertValueInst,
             ExtractValueInst>(I);
}

const Value *gpu::getPointerOrigin(const Value *Pointer) {
  using namespace PatternMatch;
  const Value *Object = getUnderlyingObject(Pointer, MaxSteps);
  const Value *Before;
  return match(Object, m_IntToPtr(m_PtrToInt(m_Value(Before))))
             ? getUnderlyingObject(Before, MaxSteps)
             : Object;
}

uint64_t gpu::getTotalSize(const LocalSet &Locals) {
  uint64_t Bytes = 0;
  for (const AllocaInst *Local : Locals)
    Bytes = SaturatingAdd(Bytes, getLocalSize(*Local));
  return Bytes;
}

LocalSet gpu::findPassedLocals(const Value *Actual, InlineFacts &Facts) {
  LocalSet Locals;
  SmallSetVector<const Value *, 16> Values;
  Values.insert(Actual);
  for (size_t Next = 0; Next != Values.size() && Next != MaxSteps; ++Next) {
    if (!mayContainPointer(Values[Next]->getType()))
      continue;
    const auto *I = dyn_cast<Instruction>(getPointerOrigin(Values[Next]));
    // Argument promotion leaves loads from a closure behind.
    const auto *Load = dyn_cast_if_present<LoadInst>(I);
    if (const auto *Local = dyn_cast_if_present<AllocaInst>(
            Load ? getPointerOrigin(Load->getPointerOperand()) : I)) {
      if (!Load)
        Locals.insert(Local);
      Values.insert_range(Facts.getSummary(*Local).Captures);
    } else if (I && forwardsPointer(*I) && I->getNumOperands() <= MaxSteps) {
      Values.insert_range(I->operand_values());
    }
  }
  return Locals;
}

/// What \p Counter or its next value is compared with, if that ends a loop
/// which is short enough to unroll.
static const Value *findLoopBound(const PHINode &Counter) {
  BinaryOperator *Next = nullptr;
  Value *Start = nullptr, *Step = nullptr;
  auto GetValue = [](const Value *V, double Unknown) {
    const auto *C = dyn_cast_if_present<ConstantInt>(V);
    return C ? C->getValue().signedRoundToDouble() : Unknown;
  };
  bool Adds = matchSimpleRecurrence(&Counter, Next, Start, Step) &&
              Next->getOpcode() == Instruction::Add;
  SmallVector<const Value *, 4> Values(Counter.incoming_values());
  Values.push_back(&Counter);
  for (const Value *V : Values) {
    if (!isa<Instruction>(V) || V->hasNUsesOrMore(MaxSteps))
      continue;
    for (const Use &U : V->uses()) {
      const auto *Compare = dyn_cast<ICmpInst>(U.getUser());
      if (!Compare)
        continue;
      const Value *Bound = Compare->getOperand(1 - U.getOperandNo());
      bool IsLong = Adds && std::abs(GetValue(Bound, 0) - GetValue(Start, 0)) >
                                MaxTrips * std::abs(GetValue(Step, 1));
      return IsLong ? nullptr : Bound;
    }
  }
  return nullptr;
}

namespace {
/// What the walk of one root shares between the pointers that it follows.
struct WalkState {
  const Function &F;
  const bool IsLocal;
  InlineFacts *const Facts;
  SmallVectorImpl<PointerRoot> &Missing;
  PointerSummary Summary = {};
  SmallSetVector<PointerRoot, 8> Pointers = {};
  /// The pieces that each call is handed, to find those that it gets twice.
  SmallDenseMap<const CallBase *,
                SmallVector<std::pair<uint64_t, const MemoryPieces *>, 1>>
      Calls{};
  /// Made on demand, with the last block that all returns come after.
  std::optional<DominatorTree> Dominators = {};
  const BasicBlock *Exit = nullptr;

  bool precedesEveryReturn(const BasicBlock &Block);
};

/// Follows one pointer to its accesses and calls.
class PointerWalk : public PtrUseVisitor<PointerWalk> {
  friend class PtrUseVisitor<PointerWalk>;
  friend class InstVisitor<PointerWalk>;

public:
  PointerWalk(WalkState &State, unsigned Indirection)
      : PtrUseVisitor(State.F.getDataLayout()), State(State), S(State.Summary),
        Indirection(Indirection) {}

  void walk(const Value &Pointer);
  // NOLINTBEGIN(bugprone-derived-method-shadowing-base-method)
  void visit(Instruction *I);

private:
  void visitInstruction(Instruction &I);
  void visitPtrToIntInst(PtrToIntInst &) { escape(); }
  void visitAddrSpaceCastInst(AddrSpaceCastInst &Cast) {
    S.IsCast |= Cast.getDestAddressSpace() != 0;
    enqueueUsers(Cast);
  }
  void visitGetElementPtrInst(GetElementPtrInst &GEP);
  void visitLoadInst(LoadInst &Load);
  void visitStoreInst(StoreInst &Store);
  void visitMemIntrinsic(MemIntrinsic &Block);
  void visitIntrinsicInst(IntrinsicInst &Intrinsic);
  void visitCallBase(CallBase &Call);
  // NOLINTEND(bugprone-derived-method-shadowing-base-method)

  void escape();
  void follow(const Value &V, unsigned Loads);
  void followInto(const Value *Address, unsigned Loads);
  void requireConstant(const Value *Index);
  void countAccesses(const Instruction &I, uint64_t Accesses);
  std::optional<uint64_t> reach(uint64_t Bytes, Align Alignment);
  void addPiece(const Instruction &I, uint64_t At, Piece Access);
  void addAccess(const Instruction &I, bool IsSimple);
  void addCallPieces(const CallBase &Call, const PointerSummary &Inner);
  void countCopy(const Function &Callee, const PointerSummary &Inner);

  WalkState &State;
  PointerSummary &S;
  const unsigned Indirection;
};
} // namespace

void PointerWalk::escape() {
  S.StaysInMemory = S.IsCaptured = true;
  S.IsSplittable = false;
}

void PointerWalk::follow(const Value &V, unsigned Loads) {
  S.IsSplittable = false;
  if (mayContainPointer(V.getType()))
    State.Pointers.insert({&V, Loads});
}

/// The pointer has been put at \p Address, where only a local keeps it in view.
void PointerWalk::followInto(const Value *Address, unsigned Loads) {
  S.IsCaptured = true;
  const Value *Object = getPointerOrigin(Address);
  if (isa<AllocaInst>(Object) && Loads <= MaxIndirection)
    follow(*Object, Loads);
  else
    escape();
}

/// An index becomes constant if it is made of constants, of parameters that
/// are passed constants, and of the counters of loops that can then unroll.
void PointerWalk::requireConstant(const Value *Index) {
  SmallSetVector<const Value *, 8> Inputs;
  Inputs.insert(Index);
  for (size_t Next = 0; Next != Inputs.size() && !S.StaysInMemory; ++Next) {
    const Value *V = Inputs[Next];
    if (isa<Constant>(V))
      continue;
    // A uniform parameter is read through an intrinsic.
    const GPUTargetInfo *Target =
        State.Facts ? State.Facts->getTarget() : nullptr;
    if (const auto *Read = dyn_cast<IntrinsicInst>(V);
        Read && Target && Read->getIntrinsicID() == Target->ReadFirstLane &&
        isa<Argument>(Read->getArgOperand(0)))
      V = Read->getArgOperand(0);
    const auto *Parameter = dyn_cast<Argument>(V);
    const auto *Counter = dyn_cast<PHINode>(V);
    const Value *Bound = Counter ? findLoopBound(*Counter) : nullptr;
    if (Parameter && Parameter->getArgNo() < 64) {
      S.IndexParameters |= uint64_t{1} << Parameter->getArgNo();
    } else if (Inputs.size() < MaxSteps / 4 &&
               (Bound ||
                isa<BinaryOperator, CastInst, ICmpInst, SelectInst>(V))) {
      Inputs.insert_range(cast<User>(V)->operand_values());
      if (Bound) {
        Inputs.insert(Bound);
        S.Counters.insert(Counter);
        S.NeedsUnrolling = true;
      }
    } else {
      S.StaysInMemory = true;
    }
  }
}

void PointerWalk::countAccesses(const Instruction &I, uint64_t Accesses) {
  S.Accesses = SaturatingAdd(S.Accesses, Accesses);
  if (State.IsLocal && State.Facts)
    S.Executions += Accesses * State.Facts->getFrequency(I);
}

/// Notes that a copy must have \p Bytes at the current offset, so aligned.
/// Returns that offset, unless the memory cannot be split.
std::optional<uint64_t> PointerWalk::reach(uint64_t Bytes, Align Alignment) {
  S.IsSplittable &= IsOffsetKnown && Offset.ule(MaxOffset) &&
                    Bytes <= MaxOffset &&
                    isAligned(Alignment, Offset.getZExtValue());
  S.Alignment = std::max(S.Alignment, Alignment);
  if (!S.IsSplittable)
    return std::nullopt;
  S.Extent = std::max(S.Extent, Offset.getZExtValue() + Bytes);
  return Offset.getZExtValue();
}

bool WalkState::precedesEveryReturn(const BasicBlock &Block) {
  if (Block.isEntryBlock())
    return true;
  if (!Dominators) {
    Dominators.emplace(const_cast<Function &>(F));
    for (const BasicBlock &BB : F)
      if (isa<ReturnInst>(BB.getTerminator()) &&
          Dominators->isReachableFromEntry(&BB))
        Exit = Exit ? Dominators->findNearestCommonDominator(Exit, &BB) : &BB;
  }
  return Exit && Dominators->dominates(&Block, Exit);
}

void PointerWalk::addPiece(const Instruction &I, uint64_t At, Piece Access) {
  if (State.IsLocal && !Access.IsWritten)
    return;
  Access.IsAlwaysWritten = Access.IsAlwaysWritten && !State.IsLocal &&
                           State.precedesEveryReturn(*I.getParent());
  S.Pieces.add(At, Access);
}

void PointerWalk::addAccess(const Instruction &I, bool IsSimple) {
  countAccesses(I, !Indirection);
  if (I.isVolatile())
    escape();
  S.Writes += isa<StoreInst>(I);
  // Not every address space has atomics.
  S.IsCaptured |= I.isAtomic();
  Type *Ty = getLoadStoreType(&I), *Element = Ty->getScalarType();
  S.IsSplittable &= IsSimple && !Ty->isScalableTy() && !Ty->isTargetExtTy() &&
                    DL.typeSizeEqualsStoreSize(Element) &&
                    !DL.isNonIntegralPointerType(Element) &&
                    !I.hasMetadata(LLVMContext::MD_invariant_load) &&
                    !I.hasMetadata(LLVMContext::MD_invariant_group);
  // SROA may give the copy this type, and gfx7 would then convert bits that
  // were never halves.
  if (S.IsSplittable && Ty->isVectorTy() && Element->is16bitFPTy() &&
      isa<StoreInst>(I))
    S.IsSplittable =
        State.Facts->getTarget() &&
        State.Facts->getAnalysis<TargetIRAnalysis>(State.F).isTypeLegal(
            Element);
  uint64_t Bytes = DL.getTypeStoreSize(Ty).getKnownMinValue();
  std::optional<uint64_t> At = reach(Bytes, getLoadStoreAlignment(&I));
  if (!At)
    return;
  // A vector holds poison by the element, and an aggregate by the field.
  bool Writes = isa<StoreInst>(I);
  Piece Access{DL.getTypeStoreSize(Element), Element, !Writes, Writes, Writes,
               Ty->isAggregateType()};
  for (uint64_t Done = 0; Done != Bytes; Done += Access.Bytes)
    addPiece(I, *At + Done, Access);
}

void PointerWalk::visit(Instruction *I) {
  if (++S.Uses <= (State.Facts ? MaxUses : MaxUncachedUses))
    return InstVisitor::visit(I);
  escape();
  PI.setAborted(I);
}

void PointerWalk::visitInstruction(Instruction &I) {
  S.IsSplittable = false;
  if (forwardsPointer(I))
    follow(I, Indirection);
  else if (isa<ICmpInst>(I))
    S.IsCaptured |= !isa<ConstantPointerNull>(I.getOperand(1));
  else if (!isa<ReturnInst>(I))
    escape();
}

void PointerWalk::visitGetElementPtrInst(GetElementPtrInst &GEP) {
  if (!GEP.getType()->isPointerTy())
    return escape();
  for (const Value *Index : GEP.indices())
    requireConstant(Index);
  // A pointer that steps through a loop is an index in disguise.
  if (const auto *Cursor = dyn_cast<PHINode>(GEP.getPointerOperand()))
    S.StaysInMemory |= is_contained(Cursor->incoming_values(), &GEP);
  PtrUseVisitor::visitGetElementPtrInst(GEP);
  reach(0, Align());
}

void PointerWalk::visitLoadInst(LoadInst &Load) {
  addAccess(Load, Load.isSimple());
  if (Indirection)
    follow(Load, Indirection - 1);
}

void PointerWalk::visitStoreInst(StoreInst &Store) {
  if (U->getOperandNo() != StoreInst::getPointerOperandIndex())
    return followInto(Store.getPointerOperand(), Indirection + 1);
  addAccess(Store, Store.isSimple());
  if (State.IsLocal && !Indirection)
    if (auto *Local =
            dyn_cast<AllocaInst>(getPointerOrigin(Store.getValueOperand())))
      S.Captures.insert(Local);
}

void PointerWalk::visitMemIntrinsic(MemIntrinsic &Block) {
  bool Writes = U->getOperandNo() == 0;
  if (Block.isVolatile())
    escape();
  S.Writes += Writes;
  if (Writes)
    S.Copy = dyn_cast<MemTransferInst>(&Block);
  requireConstant(Block.getLength());
  if (Indirection && !Writes)
    followInto(Block.getRawDest(), Indirection);
  auto *Length = dyn_cast<ConstantInt>(Block.getLength());
  S.IsSplittable &= Length != nullptr;
  uint64_t Bytes = Length ? Length->getLimitedValue() : 0;
  MaybeAlign Alignment = Block.getParamAlign(U->getOperandNo());
  if (std::optional<uint64_t> At = reach(
          Bytes, State.IsLocal && Writes ? Align() : Alignment.valueOrOne()))
    addPiece(
        Block, *At,
        {Bytes, nullptr, !Writes, Writes, Writes, !isa<MemSetInst>(Block)});
}

void PointerWalk::visitIntrinsicInst(IntrinsicInst &Intrinsic) {
  // An assumption may be about its address.
  if (Intrinsic.isDroppable()) {
    S.IsCaptured = true;
    S.IsSplittable = false;
  } else if (!Intrinsic.isLifetimeStartOrEnd()) {
    escape();
  }
}

static bool conflict(std::pair<uint64_t, const MemoryPieces *> A,
                     std::pair<uint64_t, const MemoryPieces *> B) {
  for (const auto &[AtA, PA] : *A.second)
    for (const auto &[AtB, PB] : *B.second)
      if ((PA.IsWritten || PB.IsWritten) &&
          A.first + AtA < B.first + AtB + PB.Bytes &&
          B.first + AtB < A.first + AtA + PA.Bytes)
        return true;
  return false;
}

void PointerWalk::addCallPieces(const CallBase &Call,
                                const PointerSummary &Inner) {
  unsigned ArgNo = U->getOperandNo();
  // The call may yet stay as it is, with all that it says of its argument.
  const Argument &Formal = *Call.getCalledFunction()->getArg(ArgNo);
  Type *Pointee = Formal.getPointeeInMemoryValueType();
  std::optional<uint64_t> At = reach(
      std::max<uint64_t>(
          {Inner.Extent, Call.getParamDereferenceableBytes(ArgNo),
           Pointee ? DL.getTypeAllocSize(Pointee).getKnownMinValue() : 0}),
      std::max({Inner.Alignment, Call.getParamAlign(ArgNo).valueOrOne(),
                Formal.getParent()->getParamAlign(ArgNo).valueOrOne()}));
  S.IsSplittable &= Inner.IsSplittable && canSpecialize(Call, *State.Facts);
  // If it does stay, it needs a pointer to the copy.
  if (S.IsSplittable && !State.IsLocal &&
      !Formal.getType()->getPointerAddressSpace())
    S.IsSplittable = State.Facts->getTarget()->CanCastAnywhere;
  if (!At || !S.IsSplittable)
    return;
  for (auto [InnerAt, P] : Inner.Pieces) {
    // A byval parameter is a copy already, and its writes go no further.
    if (Formal.hasByValAttr()) {
      P.IsRead = true;
      P.IsWritten = P.IsAlwaysWritten = false;
    }
    addPiece(Call, *At + InnerAt, P);
  }
  // Two copies of one piece would not see each other's writes.
  auto &Passed = State.Calls[&Call];
  for (auto Other : Passed)
    S.IsSplittable &= !conflict(Other, {*At, &Inner.Pieces});
  Passed.emplace_back(*At, &Inner.Pieces);
}

void PointerWalk::countCopy(const Function &Callee,
                            const PointerSummary &Inner) {
  InlineFacts &Facts = *State.Facts;
  uint64_t Cost = Facts.getCopyCost(Callee);
  // Each call has its share of the original, if that goes with the last.
  // Inlining may have made more calls here than the module had at first.
  if (Facts.isRemovable(Callee))
    Cost -= Cost / std::max({1U, Facts.getCalls(Callee),
                             Facts.getCalls(State.F, Callee)});
  S.Copies = SaturatingAdd(S.Copies, Inner.Copies, Cost);
  S.Registers = std::max(S.Registers, Inner.Registers);
  if (Facts.getSize(Callee).Instructions >= MinRegisterHog)
    S.Registers = std::max(S.Registers, Facts.getRegisters(Callee).Live);
}

void PointerWalk::visitCallBase(CallBase &Call) {
  const Function *Callee = getDefinedCallee(Call);
  InlineFacts *Facts = State.Facts;
  unsigned ArgNo = U->getOperandNo();
  if (!Facts || !Callee || Callee->isInterposable() ||
      Callee->hasFnAttribute(Attribute::Naked) || ArgNo >= Callee->arg_size() ||
      Facts->isRecursive(*Callee) ||
      (Facts->getStage().MustBeExact && Facts->mayBeSwapped(*Callee)))
    return escape();
  PointerRoot Formal{Callee->getArg(ArgNo), Indirection};
  const PointerSummary *Inner = Facts->findSummary(Formal);
  if (!Inner)
    State.Missing.push_back(Formal);
  // Accessors hand the pointer back.
  if (mayContainPointer(Call.getType()) && !(Inner && Inner->IsSplittable)) {
    State.Pointers.insert({&Call, Indirection});
    S.Alignment = std::max(S.Alignment, Call.getRetAlign().valueOrOne());
  }
  if (!Inner)
    return;

  S.StaysInMemory |= Inner->StaysInMemory || Call.isNoInline();
  S.NeedsUnrolling |= Inner->NeedsUnrolling;
  if (!Call.isByValArgument(ArgNo)) {
    S.IsCaptured |= Inner->IsCaptured;
    S.IsCast |= Inner->IsCast;
    // These let the callee write where its source does not.
    S.Writes += Inner->Writes ||
                Call.paramHasAttr(ArgNo, Attribute::Writable) ||
                Call.paramHasAttr(ArgNo, Attribute::DeadOnReturn);
  }
  countAccesses(Call, Inner->Accesses);
  for (uint64_t Bits = Inner->IndexParameters; Bits; Bits &= Bits - 1)
    requireConstant(Call.getArgOperand(countr_zero(Bits)));
  if (State.Calls.try_emplace(&Call).second)
    countCopy(*Callee, *Inner);
  addCallPieces(Call, *Inner);
}

void PointerWalk::walk(const Value &Pointer) {
  if (Pointer.getType()->isPointerTy()) {
    visitPtr(const_cast<Value &>(Pointer));
    return;
  }
  // PtrUseVisitor takes no aggregates, which have no offsets to track anyway.
  IsOffsetKnown = S.IsSplittable = false;
  for (Use &Each : const_cast<Value &>(Pointer).uses()) {
    U = &Each;
    visit(cast<Instruction>(Each.getUser()));
  }
}

PointerSummary gpu::summarizePointer(PointerRoot Root, InlineFacts *Facts,
                                     SmallVectorImpl<PointerRoot> &Missing) {
  const auto *Formal = dyn_cast<Argument>(Root.first);
  const auto *Local = dyn_cast<AllocaInst>(Root.first);
  assert((Formal || Local) && "Only a parameter or a local is a root");
  WalkState State{Formal ? *Formal->getParent() : *Local->getFunction(),
                  !Formal, Facts, Missing};
  PointerSummary &S = State.Summary;
  S.IsSplittable = Facts && !Root.second;
  State.Pointers.insert(Root);
  for (size_t Next = 0; Next != State.Pointers.size(); ++Next) {
    auto [Pointer, Indirection] = State.Pointers[Next];
    PointerWalk(State, Indirection).walk(*Pointer);
  }

  // A long block is not worth cutting up only to be refused.
  if (Formal && S.IsSplittable && fitsInRegisters(*Formal, S.Pieces, *Facts))
    S.Pieces.assignTypes(Formal->getContext());
  // A call reads every piece, even one that its callee would not have reached.
  if (S.IsSplittable)
    S.IsSplittable =
        Local ? Local->isStaticAlloca() && S.Extent <= getLocalSize(*Local)
              : fitsInRegisters(*Formal, S.Pieces, *Facts) &&
                    (!Formal->hasByValAttr() ||
                     S.Extent <= Formal->getPassPointeeByValueCopySize(
                                     State.F.getDataLayout()));
  if (!S.IsSplittable)
    S.Pieces = {};
  return std::move(S);
}
