//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "llvm/Analysis/GPUInlineLocals.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/Analysis/ByValueLocals.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;

// Bounds on the searches, which are repeated at each call site or loop...
static constexpr unsigned MaxOriginSteps = 128;
static constexpr unsigned MaxCaptureSteps = 128;
static constexpr unsigned MaxFrameSteps = 256;
static constexpr unsigned MaxUncachedUses = 2048;
// ...and on those whose results are cached.
static constexpr unsigned MaxUsesPerPointer = 1 << 15;
static constexpr unsigned MaxCallDepth = 16;
static constexpr unsigned MaxIndirection = 2;
static constexpr unsigned MaxIndexSteps = 32;

static bool mayContainPointer(const Type *Ty) {
  if (!Ty->isAggregateType())
    return Ty->isPointerTy();
  SmallSetVector<const Type *, 8> Parts;
  Parts.insert(Ty);
  for (size_t Next = 0; Next != Parts.size(); ++Next) {
    const Type *Part = Parts[Next];
    if (Part->isPointerTy() ||
        Parts.size() + Part->getNumContainedTypes() > MaxOriginSteps)
      return true;
    if (Part->isAggregateType())
      Parts.insert_range(Part->subtypes());
  }
  return false;
}

/// Whether \p I yields what its pointer operands point to, or a part of it.
static bool forwardsPointer(const Instruction &I) {
  return isa<GetElementPtrInst, AddrSpaceCastInst, BitCastInst, PHINode,
             SelectInst, FreezeInst, InsertValueInst, ExtractValueInst>(I);
}

const Value *llvm::getPointerOrigin(const Value *Pointer) {
  using namespace PatternMatch;
  const Value *Object = getUnderlyingObject(Pointer);
  const Value *Before;
  return match(Object, m_IntToPtr(m_PtrToInt(m_Value(Before))))
             ? getUnderlyingObject(Before)
             : Object;
}

static const AllocaInst *getUnderlyingLocal(const Value *Pointer) {
  return dyn_cast<AllocaInst>(getUnderlyingObject(Pointer, MaxOriginSteps));
}

/// Appends the pointers that are stored in \p Local to \p Stored.
static void findStoredPointers(const AllocaInst &Local,
                               SmallVectorImpl<const Value *> &Stored) {
  // Front ends give a closure a type with pointers in it. SROA leaves bytes.
  const Type *Ty = Local.getAllocatedType();
  if (!mayContainPointer(Ty) &&
      !(Ty->isArrayTy() && Ty->getArrayElementType()->isIntegerTy(8)))
    return;
  SmallVector<const Value *, 8> Addresses{&Local};
  unsigned Steps = 0;
  while (!Addresses.empty()) {
    const Value *Address = Addresses.pop_back_val();
    for (const User *U : Address->users()) {
      if (++Steps > MaxCaptureSteps)
        return;
      if (isa<GetElementPtrInst, AddrSpaceCastInst>(U))
        Addresses.push_back(U);
      else if (const auto *Store = dyn_cast<StoreInst>(U);
               Store && Store->getPointerOperand() == Address)
        Stored.push_back(Store->getValueOperand());
    }
  }
}

LocalSet llvm::findPassedLocals(const Value *Actual) {
  LocalSet Locals;
  SmallVector<const Value *, 16> Pending{Actual};
  SmallPtrSet<const Value *, 16> Seen;
  for (size_t Next = 0; Next != Pending.size() && Seen.size() < MaxOriginSteps;
       ++Next) {
    const auto *I = dyn_cast<Instruction>(Pending[Next]);
    if (!I || !mayContainPointer(I->getType()) || !Seen.insert(I).second)
      continue;
    if (const auto *Local = dyn_cast<AllocaInst>(I)) {
      if (Local->isStaticAlloca())
        Locals.insert(Local);
      findStoredPointers(*Local, Pending);
    } else if (const auto *Load = dyn_cast<LoadInst>(I)) {
      // Argument promotion leaves such loads from a closure behind.
      if (const AllocaInst *From = getUnderlyingLocal(Load->getOperand(0)))
        findStoredPointers(*From, Pending);
    } else if (forwardsPointer(*I) && I->getNumOperands() <= MaxOriginSteps) {
      append_range(Pending, I->operand_values());
    }
  }
  return Locals;
}

uint64_t llvm::getLocalSize(const AllocaInst &Local) {
  TypeSize Element =
      Local.getDataLayout().getTypeAllocSize(Local.getAllocatedType());
  const auto *Count = dyn_cast<ConstantInt>(Local.getArraySize());
  return SaturatingMultiply<uint64_t>(Element.getKnownMinValue(),
                                      Count ? Count->getLimitedValue() : 1);
}

namespace {
/// Follows one pointer through one function, and asks about its callees.
class PointerWalk {
public:
  /// \p Indirection is the number of loads that lead from \p Root to the memory
  /// at issue.
  static InlinedPointerFate getFate(const Value &Root, unsigned Indirection,
                                    unsigned CallDepth, InlineFacts &Facts,
                                    unsigned MaxUses = MaxUsesPerPointer);

private:
  PointerWalk(unsigned CallDepth, InlineFacts &Facts)
      : CallDepth(CallDepth), Facts(Facts) {}

  void follow(const Value *V, unsigned Indirection) {
    Pointers.insert({V, Indirection});
  }
  void followInto(const Value *Address, unsigned Indirection);
  void requireConstant(const Value *Index);
  void visitUse(const Use &U, unsigned Indirection);
  void visitCall(const CallBase &Call, const Use &U, unsigned Indirection);

  unsigned CallDepth;
  InlineFacts &Facts;
  InlinedPointerFate Fate;
  SmallSetVector<std::pair<const Value *, unsigned>, 16> Pointers;
  SmallPtrSet<const CallBase *, 8> Calls;
};
} // namespace

/// What \p Counter or its next value is compared with, which ends its loop.
static const Value *findLoopBound(const PHINode &Counter) {
  SmallVector<const Value *, 4> Values(Counter.incoming_values());
  Values.push_back(&Counter);
  for (const Value *V : Values) {
    if (!isa<Instruction>(V) || V->hasNUsesOrMore(MaxCaptureSteps))
      continue;
    for (const Use &U : V->uses())
      if (const auto *Compare = dyn_cast<ICmpInst>(U.getUser()))
        return Compare->getOperand(1 - U.getOperandNo());
  }
  return nullptr;
}

/// An index becomes constant if it is made of constants, of parameters that
/// are passed constants, and of the counters of loops that can then unroll.
void PointerWalk::requireConstant(const Value *Index) {
  SmallSetVector<const Value *, 8> Inputs;
  Inputs.insert(Index);
  for (size_t Next = 0; Next != Inputs.size() && !Fate.StaysInMemory; ++Next) {
    const Value *V = Inputs[Next];
    if (isa<Constant>(V))
      continue;
    const auto *Parameter = dyn_cast<Argument>(V);
    const auto *Counter = dyn_cast<PHINode>(V);
    const Value *Bound = Counter ? findLoopBound(*Counter) : nullptr;
    if (Parameter && Parameter->getArgNo() < 64) {
      Fate.IndexParameters |= uint64_t{1} << Parameter->getArgNo();
    } else if (Inputs.size() < MaxIndexSteps &&
               (Bound ||
                isa<BinaryOperator, CastInst, ICmpInst, SelectInst>(V))) {
      Inputs.insert_range(cast<User>(V)->operand_values());
      if (Bound)
        Inputs.insert(Bound);
    } else {
      Fate.StaysInMemory = true;
    }
  }
}

/// The pointer has been put at \p Address, where only a local keeps it in view.
void PointerWalk::followInto(const Value *Address, unsigned Indirection) {
  const AllocaInst *Local = getUnderlyingLocal(Address);
  if (Local && Indirection <= MaxIndirection)
    follow(Local, Indirection);
  else
    Fate.StaysInMemory = true;
}

void PointerWalk::visitCall(const CallBase &Call, const Use &U,
                            unsigned Indirection) {
  if (Call.isLifetimeStartOrEnd() || Call.isDroppable())
    return;
  if (const auto *Block = dyn_cast<MemIntrinsic>(&Call)) {
    Fate.IsUsed = true;
    Fate.StaysInMemory |= Block->isVolatile();
    requireConstant(Block->getLength());
    if (Indirection && U.getOperandNo() == 1)
      followInto(Block->getRawDest(), Indirection);
    return;
  }

  const Function *Callee = Call.getCalledFunction();
  unsigned ArgNo = U.getOperandNo();
  if (!Callee || Callee->isDeclaration() || Callee->isInterposable() ||
      Call.isNoInline() || ArgNo >= Callee->arg_size() ||
      CallDepth == MaxCallDepth || Facts.isRecursive(*Callee)) {
    Fate.StaysInMemory = true;
    return;
  }

  InlinedPointerFate Inner =
      getFate(*Callee->getArg(ArgNo), Indirection, CallDepth + 1, Facts);
  Fate.IsUsed |= Inner.IsUsed || !InlineFacts::isRemovable(*Callee);
  Fate.StaysInMemory |= Inner.StaysInMemory;
  Fate.Accesses = SaturatingAdd(Fate.Accesses, Inner.Accesses);
  for (uint64_t Bits = Inner.IndexParameters; Bits; Bits &= Bits - 1)
    requireConstant(Call.getArgOperand(countr_zero(Bits)));
  if (Calls.insert(&Call).second) {
    uint64_t Copied =
        Facts.getLastCall(*Callee) ? 0 : Facts.getSize(*Callee).Instructions;
    Fate.Growth = SaturatingAdd(Fate.Growth, Copied, Inner.Growth);
    // Accessors hand the pointer back.
    if (mayContainPointer(Call.getType()))
      follow(&Call, Indirection);
  }
}

void PointerWalk::visitUse(const Use &U, unsigned Indirection) {
  const auto &I = *cast<Instruction>(U.getUser());
  Fate.IsUsed |= !isa<CallBase>(I);
  if (const auto *Call = dyn_cast<CallBase>(&I)) {
    visitCall(*Call, U, Indirection);
  } else if (isa<StoreInst>(I) && U.getOperandNo() == 0) {
    followInto(I.getOperand(1), Indirection + 1);
  } else if (isa<LoadInst, StoreInst>(I)) {
    Fate.Accesses = SaturatingAdd<uint64_t>(Fate.Accesses, !Indirection);
    Fate.StaysInMemory |= I.isVolatile();
    if (Indirection && mayContainPointer(I.getType()))
      follow(&I, Indirection - 1);
  } else if (forwardsPointer(I)) {
    if (const auto *GEP = dyn_cast<GetElementPtrInst>(&I)) {
      for (const Value *Index : GEP->indices())
        requireConstant(Index);
      // A pointer that steps through a loop is an index in disguise.
      if (const auto *Cursor = dyn_cast<PHINode>(GEP->getPointerOperand()))
        Fate.StaysInMemory |= is_contained(Cursor->incoming_values(), GEP);
    }
    if (mayContainPointer(I.getType()))
      follow(&I, Indirection);
  } else if (!isa<ICmpInst, ReturnInst>(I)) {
    Fate.StaysInMemory = true;
  }
}

InlinedPointerFate PointerWalk::getFate(const Value &Root, unsigned Indirection,
                                        unsigned CallDepth, InlineFacts &Facts,
                                        unsigned MaxUses) {
  const Function &F = isa<Argument>(Root)
                          ? *cast<Argument>(Root).getParent()
                          : *cast<Instruction>(Root).getFunction();
  InlineFacts::PointerFates &Known = Facts.getPointerFates(F);
  if (auto It = Known.find({&Root, Indirection}); It != Known.end())
    return It->second;

  PointerWalk Walk(CallDepth, Facts);
  Walk.follow(&Root, Indirection);
  unsigned Uses = 0;
  for (size_t Next = 0; Next != Walk.Pointers.size(); ++Next) {
    auto [Pointer, Loads] = Walk.Pointers[Next];
    for (const Use &U : Pointer->uses()) {
      if (++Uses > MaxUses)
        break;
      Walk.visitUse(U, Loads);
    }
  }
  Walk.Fate.StaysInMemory |= Uses > MaxUses;
  Walk.Fate.IsUsed |= Walk.Fate.StaysInMemory;
  return Known[{&Root, Indirection}] = Walk.Fate;
}

InlinedPointerFate llvm::getPointerFate(const Value &Pointer,
                                        InlineFacts &Facts) {
  return PointerWalk::getFate(Pointer, /*Indirection=*/0, /*CallDepth=*/0,
                              Facts);
}

uint64_t llvm::predictBytesByValue(ArrayRef<const Argument *> Formals,
                                   InlineFacts &Facts) {
  ByValueLocals Analysis(/*MaxBytes=*/UINT64_MAX, MaxUncachedUses);
  uint64_t Bytes = 0;
  for (const Argument *Formal : Formals) {
    const Pointee *Reached = Analysis.getPointee(*Formal);
    if (!Reached)
      return UINT64_MAX;
    Bytes += Reached->getBytes();
  }
  // Other callers are not simplified yet, so look only at what they pass.
  for (const Use *Site :
       Facts.getLiveUses(*Formals.front()->getParent(), InlineFacts::MaxUses)) {
    SmallPtrSet<const Value *, 8> Seen;
    for (const Argument *Formal : Formals) {
      const Value *Actual = Site->getUser()->getOperand(Formal->getArgNo());
      if (!isa<AllocaInst, Argument>(getUnderlyingObject(Actual)) ||
          !Seen.insert(Actual->stripPointerCasts()).second)
        return UINT64_MAX;
    }
  }
  return Bytes;
}

bool llvm::isFreedByUnrolling(const AllocaInst &Local) {
  // Starting at the greatest depth makes every call hold the local.
  InlineFacts Facts;
  return PointerWalk::getFate(Local, /*Indirection=*/0, MaxCallDepth, Facts,
                              MaxUncachedUses)
      .isFreed();
}

double llvm::getFreeableShare(const Function &F, InlineFacts &Facts) {
  double Bytes = 0, Freeable = 0;
  unsigned Steps = 0;
  for (const Instruction &I : F.getEntryBlock()) {
    const auto *Local = dyn_cast<AllocaInst>(&I);
    if (++Steps > MaxFrameSteps)
      break;
    if (!Local)
      continue;
    auto Size = static_cast<double>(getLocalSize(*Local));
    Bytes += Size;
    Freeable += getPointerFate(*Local, Facts).isFreed() ? Size : 0;
  }
  return Bytes > 0 ? Freeable / Bytes : 0;
}
