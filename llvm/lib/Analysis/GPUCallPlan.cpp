//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "llvm/Analysis/GPUCallPlan.h"
#include "llvm/Analysis/GPUInlineOptions.h"
#include "llvm/Analysis/InlineFacts.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/DataLayout.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Support/Debug.h"

using namespace llvm;
using namespace llvm::gpu;

#define DEBUG_TYPE "gpu-specialize"

double gpu::getScratchWorth(double Bytes, const GPUInlineOptions &Options) {
  return LocalWorth + Bytes * Options.PricePerByte;
}

const Fitting *CallPlan::find(Fitting::KindT Kind, unsigned ArgNo) const {
  const auto *It = find_if(Fittings, [&](const Fitting &F) {
    return F.Kind == Kind && F.ArgNo == ArgNo;
  });
  return It == Fittings.end() ? nullptr : It;
}

static const Fitting *findSame(const CallPlan &Plan, const Fitting &F) {
  const Fitting *Found = Plan.find(F.Kind, F.ArgNo);
  return Found && Found->getKey() == F.getKey() ? Found : nullptr;
}

double CallPlan::getWorth(const CallPlan &Beyond) const {
  double Worth = 0;
  for (const Fitting &F : Fittings)
    Worth += findSame(Beyond, F) ? 0 : F.Worth;
  return Worth;
}

SmallVector<Fitting::Key, 4> CallPlan::getKey() const {
  SmallVector<Fitting::Key, 4> Key;
  for (const Fitting &F : Fittings)
    if (F.Worth > 0)
      Key.push_back(F.getKey());
  sort(Key);
  return Key;
}

void CallPlan::merge(const CallPlan &Other) {
  erase_if(Fittings, [&](const Fitting &F) { return !findSame(Other, F); });
  for (Fitting &F : Fittings)
    F.Worth += findSame(Other, F)->Worth;
}

bool gpu::canSpecialize(const CallBase &Call, InlineFacts &Facts) {
  const Function *Callee = getDefinedCallee(Call);
  auto IsOrdinary = [](const Function &F) {
    return !F.hasOptNone() && !F.hasOptSize() && !F.isPresplitCoroutine() &&
           !F.hasFnAttribute(Attribute::Naked);
  };
  auto AgreesWithCall = [&](const Argument &Formal) {
    return Callee->getParamByValType(Formal.getArgNo()) ==
           Call.getAttributes().getParamByValType(Formal.getArgNo());
  };
  return Callee && Facts.getTarget() && isa<CallInst>(Call) &&
         !Call.isMustTailCall() && !Call.hasOperandBundles() &&
         !Callee->isInterposable() && !Callee->isVarArg() &&
         Call.getCallingConv() == Callee->getCallingConv() &&
         is_contained({CallingConv::C, CallingConv::Fast},
                      Call.getCallingConv()) &&
         all_of(Callee->args(), AgreesWithCall) && IsOrdinary(*Callee) &&
         IsOrdinary(*Call.getCaller()) && !Facts.isRecursive(*Callee) &&
         Facts.getSummary(*Callee).CanSpecialize;
}

static uint64_t getCallBytes(InlineFacts &Facts) {
  const GPUTargetInfo &Target = *Facts.getTarget();
  return Facts.isLinked() ? Target.LinkedCallBytes : Target.CallBytes;
}

/// Every piece moves at each call, even if the call takes a short path that
/// would have touched few. With less work than this, an H100 ran slower.
static bool doesEnoughWork(const Function &F, uint64_t Bytes,
                           InlineFacts &Facts) {
  constexpr double AlwaysWorthwhile = 32, BytesPerInstruction = 2;
  constexpr double InstructionsPerCall = 200;
  double Enough = Bytes > AlwaysWorthwhile ? Bytes / BytesPerInstruction : 0;
  for (auto I = inst_begin(F); Enough > 0 && I != inst_end(F); ++I)
    Enough -= Facts.getFrequency(*I) *
              (getDefinedCallee(*I) ? InstructionsPerCall : 1);
  return Enough <= 0;
}

/// A struct argument or result, which the source passes by value already. The
/// inliner's pipeline may have left only `writable` of an sret.
static bool isValueInMemory(const Argument &Formal) {
  return Formal.hasByValAttr() || Formal.hasByRefAttr() ||
         Formal.hasStructRetAttr() || Formal.hasAttribute(Attribute::Writable);
}

bool gpu::fitsInRegisters(const Argument &Formal, const MemoryPieces &Pieces,
                          InlineFacts &Facts) {
  const GPUTargetInfo *Target = Facts.getTarget();
  if (!Target || !Target->Options->MaxByValue || Formal.hasSwiftErrorAttr() ||
      (Formal.hasPassPointeeByValueCopyAttr() && !Formal.hasByValAttr()))
    return false;
  // A byval argument does not come back.
  uint64_t Bytes =
      std::max(Pieces.getInputBytes(),
               Formal.hasByValAttr() ? 0 : Pieces.getOutputBytes());
  return Bytes <= getCallBytes(Facts) &&
         (isValueInMemory(Formal) ||
          (Bytes <= Target->Options->MaxByValue &&
           doesEnoughWork(*Formal.getParent(), Bytes, Facts)));
}

static uint64_t getRegisterBytes(Type *Ty, const DataLayout &DL) {
  return Ty->isSized() ? alignTo(DL.getTypeAllocSize(Ty).getKnownMinValue(),
                                 RegisterBytes)
                       : 0;
}

CallPlan gpu::planByValue(const CallBase &Call, InlineFacts &Facts,
                          uint64_t Moved) {
  if (!canSpecialize(Call, Facts))
    return {};
  const Function &Callee = *Call.getCalledFunction();
  const GPUInlineOptions &Options = *Facts.getTarget()->Options;
  const DataLayout &DL = Call.getDataLayout();

  // The arguments that point into one local go by value together or not at all.
  // A byval parameter is a local of its own.
  SmallMapVector<const Value *, SmallVector<const Argument *, 2>, 4> Locals;
  uint64_t In = 0, Out = getRegisterBytes(Call.getType(), DL);
  auto GetBytes = [&](const Argument &A) {
    return getRegisterBytes(
        A.hasByValAttr() ? A.getParamByValType() : A.getType(), DL);
  };
  for (auto [Formal, Actual] : zip(Callee.args(), Call.args())) {
    In += GetBytes(Formal);
    const Value *Local =
        Formal.hasByValAttr() ? &Formal : getPointerOrigin(Actual);
    if (Local == &Formal || isa<AllocaInst>(Local))
      Locals[Local].push_back(&Formal);
  }

  CallPlan Plan;
  // Results come back in the registers that arguments went out in.
  uint64_t MovedIn = 0, MovedOut = 0;
  const uint64_t MaxIn = std::max(In, getCallBytes(Facts));
  const uint64_t MaxOut = std::max(Out, getCallBytes(Facts));
  for (const auto &[Local, Formals] : Locals) {
    if (!Facts.getSummary(*Local).IsSplittable) {
      LLVM_DEBUG(dbgs() << "cannot split " << *Local << " for" << Call << "\n");
      continue;
    }
    uint64_t Before = 0, Inputs = 0, Outputs = 0;
    for (const Argument *Formal : Formals) {
      const PointerSummary &Reached = Facts.getSummary(*Formal);
      assert(Reached.IsSplittable && "A local's summary covers its callees");
      Before += GetBytes(*Formal);
      Inputs += Reached.Pieces.getInputBytes();
      Outputs += Formal->hasByValAttr() ? 0 : Reached.Pieces.getOutputBytes();
    }
    const auto *Own = dyn_cast<AllocaInst>(Local);
    bool IsMoved = !all_of(make_pointee_range(Formals), isValueInMemory);
    uint64_t Moves = IsMoved ? std::max(MovedIn + Inputs, MovedOut + Outputs) -
                                   std::max(MovedIn, MovedOut)
                             : 0;
    if (In - Before + Inputs > MaxIn || Out + Outputs > MaxOut ||
        Moved + Moves > Options.MaxByValue) {
      LLVM_DEBUG(dbgs() << "no registers for " << *Local << " in" << Call
                        << "\n");
      continue;
    }
    In += Inputs - Before;
    Out += Outputs;
    Moved += Moves;
    MovedIn += IsMoved ? Inputs : 0;
    MovedOut += IsMoved ? Outputs : 0;
    double Bytes = Own ? getLocalSize(*Own) : Before;
    for (const Argument *Formal : Formals)
      Plan.Fittings.push_back({Fitting::Split, Formal->getArgNo(),
                               getScratchWorth(Bytes, Options) / Formals.size(),
                               nullptr, 0, Moves / Formals.size()});
  }
  return Plan;
}

CallPlan gpu::planPrivateCallee(const CallBase &Call, InlineFacts &Facts) {
  const Function &Callee = *Call.getCalledFunction();
  auto MayGain = [&](const Argument &Formal) {
    const Value *Origin =
        getPointerOrigin(Call.getArgOperand(Formal.getArgNo()));
    return Formal.getType()->isPointerTy() &&
           isa<AllocaInst, Argument>(Origin) &&
           (Facts.getSummary(*Origin).IsSplittable ||
            (isa<Argument>(Origin) && Facts.getSummary(*Origin).isReadOnly()) ||
            findParameterCopy(Call.getArgOperandUse(Formal.getArgNo()), Facts));
  };
  if (!Facts.mayBeSwapped(Callee) || none_of(Callee.args(), MayGain))
    return {};
  return {{{Fitting::Private, 0, LocalWorth}}};
}

bool gpu::isUnchangedParameter(const Value &V, InlineFacts &Facts) {
  const auto *Parameter = dyn_cast<Argument>(&V);
  return Parameter && Parameter->hasByValAttr() &&
         Parameter->getParent()->hasKernelCallingConv() &&
         Facts.getSummary(V).isReadOnly() && !Facts.getSummary(V).IsCast;
}

const MemTransferInst *gpu::findParameterCopy(const Use &Actual,
                                              InlineFacts &Facts) {
  const GPUTargetInfo &Target = *Facts.getTarget();
  const auto &Call = *cast<CallBase>(Actual.getUser());
  const Function &Kernel = *Call.getCaller();
  if (!Kernel.hasKernelCallingConv() || Kernel.hasOptNone() ||
      !Target.Options->allows(Rewrite::KernelParameters) ||
      Actual->getType() != PointerType::getUnqual(Call.getContext()) ||
      Call.isByValArgument(Actual.getOperandNo()))
    return nullptr;
  auto GetBase = [&](const Value *Address) {
    int64_t Offset;
    return GetPointerBaseWithConstantOffset(Address, Offset,
                                            Call.getDataLayout());
  };
  const auto *Local = dyn_cast<AllocaInst>(GetBase(Actual));
  if (!Local || !Local->isStaticAlloca())
    return nullptr;
  const PointerSummary &Summary = Facts.getSummary(*Local);
  const MemTransferInst *Copy = Summary.Copy;
  if (!Copy || Summary.Writes != 1 || Summary.IsCaptured || Summary.IsCast ||
      Copy->getDest() != Local ||
      Copy->getLengthInBytes().value_or(APInt()).getLimitedValue() !=
          getLocalSize(*Local) ||
      Copy->getSourceAlign().valueOrOne() < Summary.Alignment)
    return nullptr;
  const auto *Parameter = dyn_cast<Argument>(GetBase(Copy->getRawSource()));
  if (!Parameter)
    return nullptr;
  bool IsConstant = Parameter->hasByRefAttr() &&
                    Copy->getSourceAddressSpace() == Target.ConstantSpace;
  return IsConstant || (Parameter->getType() == Local->getType() &&
                        isUnchangedParameter(*Parameter, Facts))
             ? Copy
             : nullptr;
}
