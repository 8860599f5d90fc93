//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "llvm/Transforms/IPO/GPUCallRewriter.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Analysis/InlineFacts.h"
#include "llvm/BinaryFormat/Dwarf.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;
using namespace llvm::gpu;

namespace {
class CallRewriter {
public:
  CallRewriter(Function &Old, const CallPlan &Plan, InlineFacts &Facts);

  SmallVector<Value *, 8> convertArguments(CallInst &Call) const;
  /// Takes the body of \p Source, which is the old function or a clone of it.
  Function &createFunction(Function &Source) const;
  void convertCall(CallInst &Call, ArrayRef<Value *> Arguments,
                   Function &New) const;

private:
  /// A piece of the memory behind one argument.
  struct Part {
    unsigned ArgNo;
    uint64_t Offset;
    Piece P;
  };

  /// A new parameter: a part, or else an old argument.
  struct Parameter {
    unsigned ArgNo;
    Type *Ty;
    std::optional<Part> Split;
  };

  AttributeList convert(AttributeList Attributes) const;
  void convertParameters(Function &Source, Function &New,
                         MutableArrayRef<Value *> Copies) const;
  void convertReturn(ReturnInst &Return, ArrayRef<Value *> Copies) const;
  bool mayBePartlyPoison(const CallInst &Call, const Part &In) const;

  Function &Old;
  const CallPlan &Plan;
  InlineFacts &Facts;
  SmallVector<Parameter, 16> Parameters;
  /// The parts that come back, after the function's own result if it has one.
  SmallVector<Part, 8> Results;
  const unsigned OwnResults;
};
} // namespace

/// A load of a wider type would spread one field's poison to its neighbor. So
/// \p FreezeBytes loads each byte apart.
static Value *loadPiece(IRBuilder<> &B, Type *Ty, Value *Base, uint64_t Offset,
                        uint64_t Bytes, bool FreezeBytes,
                        MaybeAlign BaseAlign = {}) {
  Align Alignment = commonAlignment(BaseAlign.valueOrOne(), Offset);
  Value *Address = B.CreateConstGEP1_64(B.getInt8Ty(), Base, Offset);
  if (!FreezeBytes || Bytes == 1)
    return B.CreateAlignedLoad(Ty, Address, Alignment);
  Value *Frozen = B.CreateFreeze(B.CreateAlignedLoad(
      FixedVectorType::get(B.getInt8Ty(), Bytes), Address, Alignment));
  return B.CreateBitOrPointerCast(
      B.CreateBitCast(Frozen, B.getIntNTy(8 * Bytes)), Ty);
}

static void storePiece(IRBuilder<> &B, Value *V, Value *Base, uint64_t Offset) {
  B.CreateAlignedStore(V, B.CreateConstGEP1_64(B.getInt8Ty(), Base, Offset),
                       Align(1));
}

CallRewriter::CallRewriter(Function &Old, const CallPlan &Plan,
                           InlineFacts &Facts)
    : Old(Old), Plan(Plan), Facts(Facts),
      OwnResults(!Old.getReturnType()->isVoidTy()) {
  for (const Argument &A : Old.args()) {
    unsigned ArgNo = A.getArgNo();
    if (Plan.find(Fitting::IsConstant, ArgNo))
      continue;
    if (!Plan.find(Fitting::Split, ArgNo)) {
      const Fitting *Space = Plan.find(Fitting::InAddressSpace, ArgNo);
      Parameters.push_back(
          {ArgNo,
           Space ? PointerType::get(Old.getContext(), Space->AddressSpace)
                 : A.getType(),
           std::nullopt});
      continue;
    }
    assert(Facts.getSummary(A).IsSplittable && "The plan is not legal");
    for (auto [Offset, P] : Facts.getSummary(A).Pieces) {
      if (P.isInput())
        Parameters.push_back({ArgNo, P.Ty, Part{ArgNo, Offset, P}});
      if (P.IsWritten && !A.hasByValAttr())
        Results.push_back({ArgNo, Offset, P});
    }
  }
}

AttributeList CallRewriter::convert(AttributeList Attributes) const {
  LLVMContext &Context = Old.getContext();
  AttrBuilder Fn(Context, Attributes.getFnAttrs());
  Fn.removeAttribute(Attribute::AllocSize)
      .removeAttribute(Attribute::AllocKind)
      .removeAttribute("modular-format");
  // The cast has moved here from the caller, which therefore lacks this too.
  if (any_of(Plan.Fittings, [](const Fitting &F) {
        return F.Kind == Fitting::Split || F.Kind == Fitting::InAddressSpace;
      }))
    Fn.removeAttribute(Facts.getTarget()->NoCastAttribute);
  SmallVector<AttributeSet, 16> Sets;
  for (const Parameter &P : Parameters) {
    AttrBuilder Kept(Context, P.Split ? AttributeSet()
                                      : Attributes.getParamAttrs(P.ArgNo));
    Kept.removeAttribute(Attribute::Returned)
        .removeAttribute(Attribute::StructRet);
    // Null is another address in another space.
    if (Plan.find(Fitting::InAddressSpace, P.ArgNo))
      Kept.removeAttribute(Attribute::NonNull)
          .removeAttribute(Attribute::DereferenceableOrNull);
    // Lanes that make different calls may pass different values.
    if (Plan.find(Fitting::IsUniform, P.ArgNo))
      Fn.addAttribute(Attribute::Convergent)
          .removeAttribute(Attribute::Speculatable)
          .removeAttribute(Attribute::NoSync);
    Sets.push_back(AttributeSet::get(Context, Kept));
  }
  // Memory that a piece points to is now an argument's, and that of a constant
  // no longer is.
  if (Attribute Memory = Fn.getAttribute(Attribute::Memory); Memory.isValid()) {
    MemoryEffects Effects = Memory.getMemoryEffects();
    if (any_of(Parameters, [](const Parameter &P) {
          return P.Split && P.Ty->isPointerTy();
        }))
      Effects |=
          MemoryEffects::argMemOnly(Effects.getModRef(IRMemLocation::Other));
    if (any_of(Plan.Fittings, [](const Fitting &F) {
          return (F.Known && F.Known->getType()->isPtrOrPtrVectorTy()) ||
                 F.Kind == Fitting::IsUniform;
        }))
      Effects |= MemoryEffects(IRMemLocation::Other,
                               Effects.getModRef(IRMemLocation::ArgMem));
    Fn.addMemoryAttr(Effects);
  }
  return AttributeList::get(
      Context, AttributeSet::get(Context, Fn),
      Results.empty() ? Attributes.getRetAttrs() : AttributeSet(), Sets);
}

void CallRewriter::convertParameters(Function &Source, Function &New,
                                     MutableArrayRef<Value *> Copies) const {
  IRBuilder<> B(&New.getEntryBlock(), New.getEntryBlock().begin());
  B.SetCurrentDebugLocation(DebugLoc());
  for (Argument &A : Source.args()) {
    if (const Fitting *Same = Plan.find(Fitting::IsConstant, A.getArgNo()))
      A.replaceAllUsesWith(Same->Known);
    if (!Plan.find(Fitting::Split, A.getArgNo()))
      continue;
    const PointerSummary &Reached = Facts.getSummary(*Old.getArg(A.getArgNo()));
    AllocaInst *Copy = B.CreateAlloca(
        ArrayType::get(B.getInt8Ty(), Reached.Extent), nullptr, A.getName());
    Copy->setAlignment(Reached.Alignment);
    Copies[A.getArgNo()] = Copy;
    A.replaceAllUsesWith(B.CreateAddrSpaceCast(Copy, A.getType()));
  }
  for (auto [P, Formal] : zip_equal(Parameters, New.args())) {
    if (P.Split) {
      storePiece(B, &Formal, Copies[P.ArgNo], P.Split->Offset);
      continue;
    }
    Argument &A = *Source.getArg(P.ArgNo);
    Formal.takeName(&A);
    Value *V = &Formal;
    if (Plan.find(Fitting::IsUniform, P.ArgNo))
      V = B.CreateIntrinsic(P.Ty, Facts.getTarget()->ReadFirstLane, V);
    A.replaceAllUsesWith(V->getType() == A.getType()
                             ? V
                             : B.CreateAddrSpaceCast(V, A.getType()));
  }
}

void CallRewriter::convertReturn(ReturnInst &Return,
                                 ArrayRef<Value *> Copies) const {
  IRBuilder<> B(&Return);
  Value *All = PoisonValue::get(Return.getFunction()->getReturnType());
  if (OwnResults)
    All = B.CreateInsertValue(All, Return.getReturnValue(), 0);
  for (auto [Index, R] : enumerate(Results))
    All = B.CreateInsertValue(All,
                              loadPiece(B, R.P.Ty, Copies[R.ArgNo], R.Offset,
                                        R.P.Bytes, R.P.IsBytewise),
                              OwnResults + Index);
  B.CreateRet(All);
  Return.eraseFromParent();
}

Function &CallRewriter::createFunction(Function &Source) const {
  SmallVector<Type *, 8> Fields(OwnResults, Old.getReturnType());
  for (const Part &R : Results)
    Fields.push_back(R.P.Ty);
  auto *Ty = FunctionType::get(
      Results.empty() ? Old.getReturnType()
                      : StructType::get(Old.getContext(), Fields),
      map_to_vector(Parameters, [](const Parameter &P) { return P.Ty; }),
      /*isVarArg=*/false);
  Function &New =
      *Function::Create(Ty, Source.getLinkage(), Source.getAddressSpace());
  Old.getParent()->getFunctionList().insert(Old.getIterator(), &New);
  New.copyAttributesFrom(&Source);
  New.setLinkage(GlobalValue::InternalLinkage);
  New.setAttributes(convert(Source.getAttributes()));
  for (unsigned Kind : {LLVMContext::MD_dbg, LLVMContext::MD_prof})
    New.setMetadata(Kind, Source.getMetadata(Kind));
  // A debugger that called it would follow the signature in the source.
  if (DISubprogram *SP = New.getSubprogram(); SP && SP->getType())
    SP->replaceType(MDNode::replaceWithPermanent(
        SP->getType()->cloneWithCC(dwarf::DW_CC_nocall)));

  New.splice(New.begin(), &Source);
  SmallVector<Value *, 8> Copies(Old.arg_size());
  convertParameters(Source, New, Copies);
  bool HasCopies = any_of(Copies, identity());
  for (Instruction &I : make_early_inc_range(instructions(New))) {
    // A tail call may not be handed its caller's locals.
    if (auto *Call = dyn_cast<CallInst>(&I);
        Call && HasCopies && Call->isTailCall())
      Call->setTailCall(false);
    if (auto *Return = dyn_cast<ReturnInst>(&I); Return && !Results.empty())
      convertReturn(*Return, Copies);
  }
  return New;
}

/// The callee's own load of a piece would see the same poison. But it may copy
/// the piece as bytes or as an integer, or hand it back untouched.
bool CallRewriter::mayBePartlyPoison(const CallInst &Call,
                                     const Part &In) const {
  if (!In.P.IsBytewise && !In.P.IntegerBytes && !In.P.IsWritten)
    return false;
  const Value *Actual = Call.getArgOperand(In.ArgNo);
  const DataLayout &DL = Call.getDataLayout();
  APInt Offset(DL.getIndexTypeSizeInBits(Actual->getType()), 0);
  const auto *Local =
      dyn_cast<AllocaInst>(Actual->stripAndAccumulateConstantOffsets(
          DL, Offset, /*AllowNonInbounds=*/true));
  return !Local || !Facts.getSummary(*Local).IsSplittable ||
         Facts.getSummary(*Local).Pieces.isWrittenInParts(
             Offset.getZExtValue() + In.Offset, In.P.Bytes);
}

SmallVector<Value *, 8> CallRewriter::convertArguments(CallInst &Call) const {
  IRBuilder<> B(&Call);
  SmallVector<Value *, 8> Arguments;
  for (const Parameter &P : Parameters) {
    Value *Actual = Call.getArgOperand(P.ArgNo);
    if (Plan.find(Fitting::InAddressSpace, P.ArgNo))
      Actual = B.CreateAddrSpaceCast(Actual, P.Ty);
    Arguments.push_back(P.Split ? loadPiece(B, P.Ty, Actual, P.Split->Offset,
                                            P.Split->P.Bytes,
                                            mayBePartlyPoison(Call, *P.Split),
                                            Call.isByValArgument(P.ArgNo)
                                                ? Call.getParamAlign(P.ArgNo)
                                                : MaybeAlign())
                                : Actual);
    if (P.Split && P.Split->P.IntegerBytes > P.Split->P.Bytes)
      Arguments.back() = B.CreateFreeze(Arguments.back());
  }
  return Arguments;
}

void CallRewriter::convertCall(CallInst &Call, ArrayRef<Value *> Arguments,
                               Function &New) const {
  IRBuilder<> B(&Call);
  CallInst *NewCall = B.CreateCall(&New, Arguments);
  NewCall->setCallingConv(Call.getCallingConv());
  NewCall->setAttributes(convert(Call.getAttributes()));
  NewCall->copyMetadata(Call, {LLVMContext::MD_prof});

  for (auto [Index, R] : enumerate(Results))
    storePiece(B, B.CreateExtractValue(NewCall, OwnResults + Index),
               Call.getArgOperand(R.ArgNo), R.Offset);
  if (OwnResults) {
    Value *Own = Results.empty() ? NewCall : B.CreateExtractValue(NewCall, 0);
    Own->takeName(&Call);
    Call.replaceAllUsesWith(Own);
  }
}

Function &gpu::rewriteCalls(Function &Callee, ArrayRef<CallInst *> Calls,
                            const CallPlan &Plan, bool TakeBody,
                            InlineFacts &Facts) {
  CallRewriter Rewriter(Callee, Plan, Facts);
  // This may summarize locals, for which the callee needs its body. One call's
  // result may be another's argument.
  auto Arguments = map_to_vector(Calls, [&](CallInst *Call) {
    return to_vector_of<WeakTrackingVH>(Rewriter.convertArguments(*Call));
  });
  ValueToValueMapTy Map;
  Function &Source = TakeBody ? Callee : *CloneFunction(&Callee, Map);
  Function &New = Rewriter.createFunction(Source);
  for (auto [Call, Actuals] : zip_equal(Calls, Arguments)) {
    Rewriter.convertCall(*Call, to_vector_of<Value *>(Actuals), New);
    Call->eraseFromParent();
  }
  if (TakeBody && Callee.hasLocalLinkage())
    New.takeName(&Callee);
  else
    New.setName(Callee.getName() + ".specialized");
  if (!TakeBody)
    Source.eraseFromParent();
  return New;
}
