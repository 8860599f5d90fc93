//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "llvm/Transforms/Scalar/GPUSelectElements.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Analysis/BlockFrequencyInfo.h"
#include "llvm/Analysis/GPUBodySummary.h"
#include "llvm/Analysis/GPUInlineOptions.h"
#include "llvm/Analysis/GPUTargetInfo.h"
#include "llvm/Analysis/OptimizationRemarkEmitter.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/ConstantFold.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Support/Debug.h"
#include "llvm/Support/KnownBits.h"
#include "llvm/Transforms/Scalar/EarlyCSE.h"
#include "llvm/Transforms/Scalar/SROA.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::gpu;

#define DEBUG_TYPE "gpu-select-elements"

/// AMDGPU's own limit for a plain array, 32 registers.
static constexpr uint64_t MaxBytes = 128;
/// Bounds the code for one local, and the work of finding that out.
static constexpr uint64_t MaxSelects = 256, MaxUses = 512;
/// Bounds the search for the values of an index.
static constexpr unsigned MaxValues = 32, MaxSteps = 64;

using ValueSet = SmallSetVector<ConstantInt *, 8>;

/// All the values that \p V can have, or none if that is not known.
static ValueSet findValues(Value *V, const DataLayout &DL, unsigned &Steps) {
  ValueSet Values;
  if (auto *C = dyn_cast<ConstantInt>(V))
    Values.insert(C);
  auto *I = dyn_cast<Instruction>(V);
  if (!I || ++Steps > MaxSteps || !I->getType()->isIntegerTy())
    return Values;

  bool IsKnown = true;
  auto Find = [&](Value *Operand) {
    ValueSet Found = IsKnown ? findValues(Operand, DL, Steps) : ValueSet();
    IsKnown = !Found.empty();
    return Found;
  };
  auto Add = [&](Constant *C) {
    if (auto *Integer = dyn_cast_if_present<ConstantInt>(C))
      Values.insert(Integer);
    else
      IsKnown = false;
  };
  if (isa<PHINode, SelectInst>(I) && I->getNumOperands() <= MaxSteps) {
    for (Value *Choice : drop_begin(I->operand_values(), isa<SelectInst>(I)))
      Values.insert_range(Find(Choice));
  } else if (isa<CastInst>(I)) {
    for (ConstantInt *C : Find(I->getOperand(0)))
      Add(ConstantFoldCastInstruction(I->getOpcode(), C, I->getType()));
  } else if (isa<BinaryOperator>(I)) {
    ValueSet Right = Find(I->getOperand(1));
    for (ConstantInt *L : Find(I->getOperand(0)))
      for (ConstantInt *R : Right)
        Add(ConstantFoldBinaryInstruction(I->getOpcode(), L, R));
  }
  if (IsKnown && !Values.empty() && Values.size() <= MaxValues)
    return Values;

  Values.clear();
  KnownBits Bits = computeKnownBits(I, DL);
  ConstantRange Range =
      computeConstantRangeIncludingKnownBits({I, Bits}, /*ForSigned=*/true, DL);
  for (unsigned N = 0; N != MaxValues && !Range.isSizeLargerThan(MaxValues);
       ++N)
    if (APInt C = Range.getLower() + N;
        Range.contains(C) && !C.intersects(Bits.Zero) && Bits.One.isSubsetOf(C))
      Values.insert(ConstantInt::get(I->getContext(), C));
  return Values;
}

namespace {
/// A fixed offset into a local, and indices that are each scaled and added.
struct Address {
  APInt Offset;
  SmallMapVector<Value *, APInt, 4> Indices = {};
};

struct Access {
  Instruction *I;
  Address Where;
  /// The offsets that it may have.
  SmallVector<uint64_t, 8> Offsets = {};
};

class IndexedLocal {
public:
  explicit IndexedLocal(AllocaInst &Local)
      : Local(Local), DL(Local.getDataLayout()), Bytes(getLocalSize(Local)) {}

  bool canRewrite();
  bool isWorthRewriting(const BlockFrequencyInfo &BFI, unsigned MaxChoices);
  void rewrite(SmallVectorImpl<WeakTrackingVH> &OldAddresses);

private:
  bool addUses(Value &Pointer, const Address &Where);
  bool addAccess(Instruction &I, const Address &Where);
  void findOffsets(Access &A, uint64_t Size) const;
  Value *addSelects(const Access &A) const;

  AllocaInst &Local;
  const DataLayout &DL;
  const uint64_t Bytes;
  SmallVector<Access, 8> Accesses;
  uint64_t ElementBytes = 0;
  /// The union of the offsets and lengths of memset and memcpy.
  uint64_t BlockBits = 0;
  bool IsCopiedIn = false, IsCopiedOut = false;
  unsigned Uses = 0;
};
} // namespace

bool IndexedLocal::addAccess(Instruction &I, const Address &Where) {
  Type *Element = getLoadStoreType(&I)->getScalarType();
  if (I.isVolatile() || I.isAtomic() || getLoadStoreType(&I)->isScalableTy() ||
      !(Element->isIntegerTy(32) || Element->isIntegerTy(64) ||
        Element->isFloatTy() || Element->isDoubleTy()))
    return false;
  uint64_t Size = DL.getTypeStoreSize(Element);
  Accesses.push_back({&I, Where});
  return is_contained({uint64_t{0}, Size}, std::exchange(ElementBytes, Size)) &&
         std::min(getLoadStoreAlignment(&I), Local.getAlign()) >= Size;
}

bool IndexedLocal::addUses(Value &Pointer, const Address &Where) {
  return all_of(Pointer.uses(), [&](Use &U) {
    auto &I = *cast<Instruction>(U.getUser());
    if (++Uses > MaxUses)
      return false;
    if (auto *GEP = dyn_cast<GetElementPtrInst>(&I)) {
      Address Next = Where;
      return GEP->getType()->isPointerTy() &&
             GEP->collectOffset(DL, Next.Offset.getBitWidth(), Next.Indices,
                                Next.Offset) &&
             addUses(I, Next);
    }
    if (isa<LoadInst, StoreInst>(I))
      return addAccess(I, Where);
    auto *Block = dyn_cast<MemIntrinsic>(&I);
    if (!Block)
      return I.isLifetimeStartOrEnd();
    std::optional<APInt> Length = Block->getLengthInBytes();
    if (!Length || Block->isVolatile() || !Where.Indices.empty())
      return false;
    BlockBits |= Length->getLimitedValue() | Where.Offset.getLimitedValue();
    (U.getOperandNo() ? IsCopiedOut : IsCopiedIn) |= isa<MemTransferInst>(I);
    return true;
  });
}

/// A store will also load and store back the elements that it passes over. That
/// keeps their bytes only if nothing else sees part of an element, which may be
/// poison beside a part that is not, or sees a pointer in one.
bool IndexedLocal::canRewrite() {
  return Local.isStaticAlloca() && !Local.getAllocatedType()->isScalableTy() &&
         Bytes <= MaxBytes &&
         addUses(Local,
                 {APInt(DL.getIndexTypeSizeInBits(Local.getType()), 0)}) &&
         any_of(Accesses,
                [](const Access &A) { return !A.Where.Indices.empty(); }) &&
         BlockBits % ElementBytes == 0 && !(IsCopiedIn && IsCopiedOut);
}

void IndexedLocal::findOffsets(Access &A, uint64_t Size) const {
  SmallVector<APInt, 8> Sums{A.Where.Offset};
  for (const auto &[Index, Scale] : A.Where.Indices) {
    unsigned Steps = 0;
    SmallVector<APInt, 8> Next;
    if (Sums.size() <= MaxValues)
      for (const ConstantInt *C : findValues(Index, DL, Steps))
        for (const APInt &Sum : Sums)
          Next.push_back(Sum +
                         C->getValue().sextOrTrunc(Sum.getBitWidth()) * Scale);
    Sums = std::move(Next);
  }
  // Any other offset would be out of bounds or misaligned.
  for (uint64_t At = 0; At + Size <= Bytes; At += ElementBytes)
    if (Sums.empty() || is_contained(Sums, At))
      A.Offsets.push_back(At);
}

bool IndexedLocal::isWorthRewriting(const BlockFrequencyInfo &BFI,
                                    unsigned MaxChoices) {
  uint64_t Selects = 0;
  double Cost = 0, Benefit = 0;
  for (Access &A : Accesses) {
    uint64_t Size = DL.getTypeStoreSize(getLoadStoreType(A.I));
    findOffsets(A, Size);
    uint64_t Own =
        A.Where.Indices.empty() ? 0 : A.Offsets.size() * Size / RegisterBytes;
    double Frequency = BFI.getBlockFreq(A.I->getParent()).getFrequency();
    Selects += Own;
    Cost += Frequency * Own;
    Benefit += Frequency * MaxChoices;
  }
  LLVM_DEBUG(dbgs() << Local << ": " << Selects << " selects cost "
                    << Cost / Benefit << " of what they save\n");
  return Selects <= MaxSelects && Cost <= Benefit;
}

/// Returns what \p A loads.
Value *IndexedLocal::addSelects(const Access &A) const {
  IRBuilder<> B(A.I);
  // Without the fixed offset, neighboring accesses share their comparisons.
  Type *IndexTy = DL.getIndexType(Local.getType());
  Value *Sum = nullptr;
  for (const auto &[Index, Scale] : A.Where.Indices) {
    Value *Term =
        B.CreateMul(B.CreateSExtOrTrunc(Index, IndexTy), B.getInt(Scale));
    Sum = Sum ? B.CreateAdd(Sum, Term) : Term;
  }
  Sum = Sum ? B.CreateFreeze(Sum) : ConstantInt::get(IndexTy, 0);

  Type *Ty = getLoadStoreType(A.I);
  auto *Store = dyn_cast<StoreInst>(A.I);
  auto *Vector = dyn_cast<FixedVectorType>(Ty);
  Value *Loaded = PoisonValue::get(Ty);
  // SROA cannot promote vectors that overlap, so they go lane by lane.
  for (unsigned Lane = 0; Lane != (Vector ? Vector->getNumElements() : 1);
       ++Lane) {
    Value *New = Store ? Store->getValueOperand() : nullptr;
    if (New && Vector)
      New = B.CreateExtractElement(New, Lane);
    Value *Chosen = PoisonValue::get(Ty->getScalarType());
    for (uint64_t At : A.Offsets) {
      Value *Element = B.CreateConstInBoundsGEP1_64(B.getInt8Ty(), &Local,
                                                    At + Lane * ElementBytes);
      Value *Old = B.CreateAlignedLoad(Ty->getScalarType(), Element,
                                       Align(ElementBytes));
      Value *IsHit = B.CreateICmpEQ(Sum, B.getInt(At - A.Where.Offset));
      if (Store)
        B.CreateAlignedStore(B.CreateSelect(IsHit, New, Old), Element,
                             Align(ElementBytes));
      else
        Chosen =
            At == A.Offsets.front() ? Old : B.CreateSelect(IsHit, Old, Chosen);
    }
    Loaded = Vector ? B.CreateInsertElement(Loaded, Chosen, Lane) : Chosen;
  }
  return Loaded;
}

void IndexedLocal::rewrite(SmallVectorImpl<WeakTrackingVH> &OldAddresses) {
  erase_if(Accesses, [](const Access &A) {
    return A.Where.Indices.empty() && !getLoadStoreType(A.I)->isVectorTy();
  });
  // One load may be the index of another, so none is replaced until the end.
  auto Results =
      map_to_vector(Accesses, [&](const Access &A) { return addSelects(A); });
  for (auto [A, Result] : zip_equal(Accesses, Results)) {
    if (isa<LoadInst>(A.I))
      A.I->replaceAllUsesWith(Result);
    OldAddresses.push_back(getLoadStorePointerOperand(A.I));
    A.I->eraseFromParent();
  }
}

PreservedAnalyses GPUSelectElementsPass::run(Function &F,
                                             FunctionAnalysisManager &FAM) {
  GPUTargetInfo Target;
  if (F.hasOptSize() ||
      !FAM.getResult<TargetIRAnalysis>(F).getGPUTargetInfo(F, Target) ||
      !Target.Options->allows(Rewrite::IndexedLocals))
    return PreservedAnalyses::all();

  SmallVector<AllocaInst *, 8> Locals;
  for (Instruction &I : F.getEntryBlock())
    if (auto *Local = dyn_cast<AllocaInst>(&I))
      Locals.push_back(Local);

  std::optional<uint64_t> Live;
  SmallVector<WeakTrackingVH, 16> Addresses;
  for (AllocaInst *Local : Locals) {
    IndexedLocal Indexed(*Local);
    if (!Indexed.canRewrite() ||
        !Indexed.isWorthRewriting(FAM.getResult<BlockFrequencyAnalysis>(F),
                                  Target.MaxChoices))
      continue;
    if (!Live)
      Live = estimateRegisters(F).Live;
    uint64_t Registers = getLocalSize(*Local) / RegisterBytes;
    if (*Live + Registers > Target.Registers)
      continue;
    *Live += Registers;

    FAM.getResult<OptimizationRemarkEmitterAnalysis>(F).emit([&] {
      return OptimizationRemark(DEBUG_TYPE, "IndexedLocal", Local)
             << "an indexed local of " << ore::NV("Bytes", getLocalSize(*Local))
             << " bytes is kept in registers";
    });
    Indexed.rewrite(Addresses);
  }
  if (Addresses.empty())
    return PreservedAnalyses::all();

  RecursivelyDeleteTriviallyDeadInstructionsPermissive(Addresses);
  FAM.invalidate(F, PreservedAnalyses::allInSet<CFGAnalyses>());
  FunctionPassManager Cleanup;
  Cleanup.addPass(SROAPass(SROAOptions::PreserveCFG));
  Cleanup.addPass(EarlyCSEPass());
  Cleanup.run(F, FAM);
  return PreservedAnalyses::allInSet<CFGAnalyses>();
}
