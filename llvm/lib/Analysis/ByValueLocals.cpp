//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "llvm/Analysis/ByValueLocals.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/Analysis/InlineFacts.h"
#include "llvm/IR/DataLayout.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"

using namespace llvm;

static constexpr unsigned MaxCallDepth = 16;
/// Keeps sums of offsets far from wrapping.
static constexpr uint64_t MaxOffset = 1 << 20;
static constexpr unsigned MaxParameters = 64;
static constexpr uint64_t RegisterBytes = 4;
static constexpr StringLiteral PromiseName = "gpu.locals.by.value";

void ByValueLocals::setPromise(Module &M, uint64_t MaxBytes) {
  if (NamedMDNode *Old = M.getNamedMetadata(PromiseName))
    Old->eraseFromParent();
  if (!MaxBytes)
    return;
  Constant *Bytes =
      ConstantInt::get(Type::getInt64Ty(M.getContext()), MaxBytes);
  M.getOrInsertNamedMetadata(PromiseName)
      ->addOperand(MDNode::get(M.getContext(), ConstantAsMetadata::get(Bytes)));
}

uint64_t ByValueLocals::getPromise(const Module &M) {
  const NamedMDNode *Promise = M.getNamedMetadata(PromiseName);
  if (!Promise || !Promise->getNumOperands() ||
      !Promise->getOperand(0)->getNumOperands())
    return 0;
  const auto *Bytes = mdconst::dyn_extract_or_null<ConstantInt>(
      Promise->getOperand(0)->getOperand(0));
  return Bytes ? Bytes->getLimitedValue() : 0;
}

uint64_t Pointee::getBytes() const {
  uint64_t Bytes = 0;
  for (const auto &[Offset, P] : Parts)
    Bytes += alignTo(P.Bytes, RegisterBytes);
  return Bytes;
}

/// Fails if \p New overlaps a part that it cannot stand for.
static bool addPart(Pointee &To, uint64_t Offset, Pointee::Part New) {
  To.Extent = std::max(To.Extent, Offset + New.Bytes);
  auto [It, IsFirst] = To.Parts.try_emplace(Offset, New);
  if (!IsFirst) {
    It->second.IsWritten |= New.IsWritten;
    // Vectors hold poison by the element, which other types would spread.
    return New.Ty == It->second.Ty ||
           (!New.Ty->isVectorTy() && !It->second.Ty->isVectorTy() &&
            CastInst::isBitCastable(New.Ty, It->second.Ty));
  }
  auto Before = It == To.Parts.begin() ? To.Parts.end() : std::prev(It);
  auto After = std::next(It);
  return (Before == To.Parts.end() ||
          Before->first + Before->second.Bytes <= Offset) &&
         (After == To.Parts.end() || Offset + New.Bytes <= After->first);
}

static bool addAccess(Pointee &To, uint64_t Offset, const Instruction &Access) {
  const DataLayout &DL = Access.getDataLayout();
  Type *Ty = getLoadStoreType(&Access);
  Align Alignment = getLoadStoreAlignment(&Access);
  To.Alignment = std::max(To.Alignment, Alignment);
  return Ty->isSingleValueType() && !Ty->isScalableTy() &&
         !Ty->isTargetExtTy() && DL.typeSizeEqualsStoreSize(Ty) &&
         isAligned(Alignment, Offset) &&
         addPart(To, Offset,
                 {Ty, DL.getTypeStoreSize(Ty), isa<StoreInst>(Access)});
}

static bool isPlainAccess(const Use &U) {
  if (const auto *Load = dyn_cast<LoadInst>(U.getUser()))
    return Load->isSimple();
  const auto *Store = dyn_cast<StoreInst>(U.getUser());
  return Store && Store->isSimple() &&
         U.getOperandNo() == StoreInst::getPointerOperandIndex();
}

/// Whether SROA can split a local that \p I uses.
static bool isSplittable(const Instruction &I) {
  const auto *Block = dyn_cast<MemIntrinsic>(&I);
  return Block ? !Block->isVolatile() && isa<ConstantInt>(Block->getLength())
               : I.isLifetimeStartOrEnd();
}

/// How far past its first operand \p I points, if it is a fixed step or a cast.
static std::optional<int64_t> getFixedStep(const Instruction &I) {
  if (isa<AddrSpaceCastInst>(I))
    return 0;
  const auto *GEP = dyn_cast<GetElementPtrInst>(&I);
  if (!GEP || !GEP->getType()->isPointerTy())
    return std::nullopt;
  APInt Step(I.getDataLayout().getIndexTypeSizeInBits(I.getType()), 0);
  return GEP->accumulateConstantOffset(I.getDataLayout(), Step)
             ? Step.trySExtValue()
             : std::nullopt;
}

/// Undoes the steps that getFixedStep allows. Dead code may step in a circle.
static const Value *getFixedBase(const Value &Address) {
  SmallPtrSet<const Value *, 4> Seen;
  const Value *Base = &Address;
  while (isa<Instruction>(Base) && getFixedStep(*cast<Instruction>(Base)) &&
         Seen.insert(Base).second)
    Base = cast<Instruction>(Base)->getOperand(0);
  return Base;
}

bool ByValueLocals::canChangeSignature(const Function &F) {
  auto IsPlainCall = [&](const Use &U) {
    const auto *Call = dyn_cast<CallInst>(U.getUser());
    return spendUse() && Call && Call->isCallee(&U) &&
           Call->getCalledFunction() && !Call->isMustTailCall() &&
           !Call->getFunction()->hasOptNone();
  };
  auto EndsPlainly = [&](const BasicBlock &BB) {
    return spendUse() && !BB.getTerminatingMustTailCall();
  };
  auto [It, IsNew] = Changeable.try_emplace(&F);
  if (IsNew)
    It->second =
        F.hasLocalLinkage() && !F.isVarArg() && !F.hasOptNone() &&
        !F.hasFnAttribute(Attribute::Naked) && F.arg_size() <= MaxParameters &&
        is_contained({CallingConv::C, CallingConv::Fast}, F.getCallingConv()) &&
        all_of(F.uses(), IsPlainCall) && all_of(F, EndsPlainly);
  return It->second;
}

bool ByValueLocals::addCall(Root &R, const Arguments &Passed,
                            unsigned CallDepth) {
  SmallDenseMap<uint64_t, bool, 16> IsWrittenAt;
  for (auto [U, Offset] : Passed) {
    const auto &Call = *cast<CallInst>(U->getUser());
    const Argument &Parameter =
        *Call.getCalledFunction()->getArg(U->getOperandNo());
    const Root &Inner = getRoot(Parameter, CallDepth + 1);
    if (!Inner.Qualifies ||
        Call.isPassPointeeByValueArgument(U->getOperandNo()))
      return false;
    R.PassedTo.push_back(&Parameter);
    for (auto [InnerOffset, Part] : Inner.Reached.Parts) {
      // Two copies of one part would not see each other's writes.
      auto [It, IsFirst] =
          IsWrittenAt.try_emplace(Offset + InnerOffset, Part.IsWritten);
      if ((!IsFirst && (It->second || Part.IsWritten)) ||
          !addPart(R.Reached, Offset + InnerOffset, Part))
        return false;
    }
  }
  return true;
}

bool ByValueLocals::addUses(Root &R, const Value &Pointer, unsigned CallDepth) {
  const auto *Local = dyn_cast<AllocaInst>(&Pointer);
  SmallMapVector<const CallInst *, Arguments, 4> Calls;
  SmallVector<std::pair<const Value *, uint64_t>, 16> Pending{{&Pointer, 0}};
  while (!Pending.empty()) {
    auto [Address, Offset] = Pending.pop_back_val();
    if (Offset > MaxOffset)
      return false;
    R.Reached.Extent = std::max(R.Reached.Extent, Offset);
    for (const Use &U : Address->uses()) {
      const auto &I = *cast<Instruction>(U.getUser());
      const auto *Call = dyn_cast<CallInst>(&I);
      const Function *Callee = InlineFacts::getDefinedCallee(I);
      if (!spendUse())
        return false;
      if (Local && (isPlainAccess(U) || isSplittable(I)))
        continue;
      if (std::optional<int64_t> Step = getFixedStep(I))
        Pending.emplace_back(&I, Offset + *Step);
      else if (Call && Callee && U.getOperandNo() < Callee->arg_size())
        Calls[Call].emplace_back(&U, Offset);
      else if (!isPlainAccess(U) || !addAccess(R.Reached, Offset, I))
        return false;
    }
  }
  if (!all_of(Calls, [&](const auto &Call) {
        return addCall(R, Call.second, CallDepth);
      }))
    return false;
  if (!Local)
    return R.Reached.getBytes() <= MaxBytes;
  // A call reads every part, even one that its callee would not have reached.
  std::optional<TypeSize> Size =
      Local->getAllocationSize(Local->getDataLayout());
  return Size && R.Reached.Extent <= Size->getKnownMinValue();
}

ByValueLocals::Root &ByValueLocals::getRoot(const Value &Pointer,
                                            unsigned CallDepth) {
  auto [It, IsNew] = Roots.try_emplace(&Pointer);
  // One that is still being examined is on a cycle, and does not qualify.
  if (!IsNew)
    return *It->second;
  Root &R = *(It->second = std::make_unique<Root>());

  const auto *Local = dyn_cast<AllocaInst>(&Pointer);
  const auto *Parameter = dyn_cast<Argument>(&Pointer);
  bool IsCandidate = Parameter
                         ? Parameter->getType()->isPointerTy() &&
                               !Parameter->hasPassPointeeByValueCopyAttr() &&
                               !Parameter->hasSwiftErrorAttr() &&
                               canChangeSignature(*Parameter->getParent())
                         : Local && Local->isStaticAlloca();
  R.Qualifies = IsCandidate && CallDepth <= MaxCallDepth &&
                addUses(R, Pointer, CallDepth);
  return R;
}

const Pointee *ByValueLocals::getPointee(const Argument &Parameter) {
  const Root &R = getRoot(Parameter, /*CallDepth=*/0);
  return R.Qualifies ? &R.Reached : nullptr;
}

SmallVector<const Argument *, 4>
ByValueLocals::takeGroup(const AllocaInst &Local) {
  SmallVector<const Argument *, 4> Group;
  SmallVector<Root *, 8> Members;
  SmallVector<const Value *, 8> Pending{&Local};
  while (!Pending.empty()) {
    const Value *Pointer = Pending.pop_back_val();
    Root &R = getRoot(*Pointer, /*CallDepth=*/0);
    if (!R.Qualifies) {
      // Any later group that reaches these is this same group.
      for (Root *Member : Members)
        Member->Qualifies = false;
      return {};
    }
    if (std::exchange(R.IsTaken, true))
      continue;
    Members.push_back(&R);
    append_range(Pending, R.PassedTo);
    if (const auto *Parameter = dyn_cast<Argument>(Pointer)) {
      Group.push_back(Parameter);
      for (const User *Call : Parameter->getParent()->users())
        Pending.push_back(
            getFixedBase(*Call->getOperand(Parameter->getArgNo())));
    }
  }
  return Group;
}
