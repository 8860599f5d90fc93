//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "llvm/Transforms/IPO/PassLocalsByValue.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/BlockFrequencyInfo.h"
#include "llvm/Analysis/ByValueLocals.h"
#include "llvm/Analysis/InlineFacts.h"
#include "llvm/BinaryFormat/Dwarf.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Scalar/SROA.h"

using namespace llvm;

/// The pointees of the parameters that change, by their numbers.
using Plan = std::map<unsigned, Pointee>;

namespace {
/// Replaces one function, and the calls to it, as a plan says.
class SignatureChange {
public:
  SignatureChange(Function &Old, const Plan &Changed);

  /// Leaves the old function empty and unused.
  Function &apply();

private:
  AttributeList convert(AttributeList Attributes) const;
  Function &createFunction() const;
  void convertParameters(Function &New, MutableArrayRef<Value *> Copies) const;
  void convertReturn(ReturnInst &Return, ArrayRef<Value *> Copies) const;
  void convertCall(CallInst &Call, Function &New) const;

  struct Result {
    unsigned ArgNo;
    uint64_t Offset;
    Type *Ty;
  };

  Function &Old;
  const Plan &Changed;
  /// The parts that come back, after the function's own result if it has one.
  SmallVector<Result, 8> Results;
  const unsigned OwnResults;
};
} // namespace

static Value *loadPart(IRBuilder<> &B, Type *Ty, Value *Base, uint64_t Offset) {
  return B.CreateAlignedLoad(
      Ty, B.CreateConstGEP1_64(B.getInt8Ty(), Base, Offset), Align(1));
}

static void storePart(IRBuilder<> &B, Value *V, Value *Base, uint64_t Offset) {
  B.CreateAlignedStore(V, B.CreateConstGEP1_64(B.getInt8Ty(), Base, Offset),
                       Align(1));
}

SignatureChange::SignatureChange(Function &Old, const Plan &Changed)
    : Old(Old), Changed(Changed), OwnResults(!Old.getReturnType()->isVoidTy()) {
  for (const auto &[ArgNo, Reached] : Changed)
    for (const auto &[Offset, Part] : Reached.Parts)
      if (Part.IsWritten)
        Results.push_back({ArgNo, Offset, Part.Ty});
}

AttributeList SignatureChange::convert(AttributeList Attributes) const {
  LLVMContext &Context = Old.getContext();
  SmallVector<AttributeSet, 16> Parameters;
  for (unsigned ArgNo : seq<unsigned>(Old.arg_size())) {
    if (auto It = Changed.find(ArgNo); It != Changed.end())
      Parameters.append(It->second.Parts.size(), AttributeSet());
    else
      Parameters.push_back(Attributes.getParamAttrs(ArgNo)
                               .removeAttribute(Context, Attribute::Returned)
                               .removeAttribute(Context, Attribute::StructRet));
  }
  return AttributeList::get(
      Context,
      Attributes.getFnAttrs().removeAttribute(Context, Attribute::AllocSize),
      Results.empty() ? Attributes.getRetAttrs() : AttributeSet(), Parameters);
}

Function &SignatureChange::createFunction() const {
  SmallVector<Type *, 16> Parameters;
  for (const Argument &A : Old.args()) {
    if (auto It = Changed.find(A.getArgNo()); It == Changed.end())
      Parameters.push_back(A.getType());
    else
      for (const auto &[Offset, Part] : It->second.Parts)
        Parameters.push_back(Part.Ty);
  }
  SmallVector<Type *, 8> Fields(OwnResults, Old.getReturnType());
  for (const Result &R : Results)
    Fields.push_back(R.Ty);
  Type *ResultTy = Results.empty() ? Old.getReturnType()
                                   : StructType::get(Old.getContext(), Fields);

  Function *New = Function::Create(
      FunctionType::get(ResultTy, Parameters, /*isVarArg=*/false),
      Old.getLinkage(), Old.getAddressSpace());
  Old.getParent()->getFunctionList().insert(Old.getIterator(), New);
  New->takeName(&Old);
  New->copyAttributesFrom(&Old);
  New->setAttributes(convert(Old.getAttributes()));
  New->setComdat(Old.getComdat());
  New->copyMetadata(&Old, /*Offset=*/0);
  // A debugger that called it would follow the signature in the source.
  if (DISubprogram *SP = New->getSubprogram(); SP && SP->getType())
    SP->replaceType(MDNode::replaceWithPermanent(
        SP->getType()->cloneWithCC(dwarf::DW_CC_nocall)));
  return *New;
}

void SignatureChange::convertParameters(Function &New,
                                        MutableArrayRef<Value *> Copies) const {
  IRBuilder<> B(&New.getEntryBlock(), New.getEntryBlock().begin());
  B.SetCurrentDebugLocation(DebugLoc());
  Argument *Next = New.arg_begin();
  for (Argument &A : Old.args()) {
    auto It = Changed.find(A.getArgNo());
    if (It == Changed.end()) {
      Next->takeName(&A);
      A.replaceAllUsesWith(Next++);
      continue;
    }
    const Pointee &Reached = It->second;
    AllocaInst *Copy = B.CreateAlloca(
        ArrayType::get(B.getInt8Ty(), Reached.Extent), nullptr, A.getName());
    Copy->setAlignment(Reached.Alignment);
    for (const auto &[Offset, Part] : Reached.Parts)
      storePart(B, Next++, Copy, Offset);
    A.replaceAllUsesWith(B.CreateAddrSpaceCast(Copy, A.getType()));
    Copies[A.getArgNo()] = Copy;
  }
}

void SignatureChange::convertReturn(ReturnInst &Return,
                                    ArrayRef<Value *> Copies) const {
  IRBuilder<> B(&Return);
  Value *All = PoisonValue::get(Return.getFunction()->getReturnType());
  if (OwnResults)
    All = B.CreateInsertValue(All, Return.getReturnValue(), 0);
  for (auto [Index, R] : enumerate(Results))
    All = B.CreateInsertValue(All, loadPart(B, R.Ty, Copies[R.ArgNo], R.Offset),
                              OwnResults + Index);
  B.CreateRet(All);
  Return.eraseFromParent();
}

void SignatureChange::convertCall(CallInst &Call, Function &New) const {
  IRBuilder<> B(&Call);
  SmallVector<Value *, 16> Arguments;
  for (Use &Actual : Call.args()) {
    if (auto It = Changed.find(Actual.getOperandNo()); It == Changed.end())
      Arguments.push_back(Actual);
    else
      for (const auto &[Offset, Part] : It->second.Parts)
        Arguments.push_back(loadPart(B, Part.Ty, Actual, Offset));
  }
  SmallVector<OperandBundleDef, 1> Bundles;
  Call.getOperandBundlesAsDefs(Bundles);
  CallInst *NewCall = B.CreateCall(&New, Arguments, Bundles);
  NewCall->setCallingConv(Call.getCallingConv());
  NewCall->setAttributes(convert(Call.getAttributes()));
  NewCall->copyMetadata(Call, {LLVMContext::MD_prof});

  for (auto [Index, R] : enumerate(Results))
    storePart(B, B.CreateExtractValue(NewCall, OwnResults + Index),
              Call.getArgOperand(R.ArgNo), R.Offset);
  if (OwnResults) {
    Value *Own = Results.empty() ? NewCall : B.CreateExtractValue(NewCall, 0);
    Own->takeName(&Call);
    Call.replaceAllUsesWith(Own);
  }
  Call.eraseFromParent();
}

Function &SignatureChange::apply() {
  Function &New = createFunction();
  New.splice(New.begin(), &Old);
  SmallVector<Value *, 8> Copies(Old.arg_size());
  convertParameters(New, Copies);
  if (!Results.empty())
    for (BasicBlock &BB : New)
      if (auto *Return = dyn_cast<ReturnInst>(BB.getTerminator()))
        convertReturn(*Return, Copies);
  for (User *Call : make_early_inc_range(Old.users()))
    convertCall(*cast<CallInst>(Call), New);
  return New;
}

/// Each value is moved at each call and return of \p F. This keeps those moves
/// in proportion to the code that there is.
static uint64_t getAffordableBytes(const Function &F) {
  constexpr uint64_t BytesPerInstruction = 16;
  uint64_t Calls = F.getNumUses();
  uint64_t Returns = count_if(
      F, [](const BasicBlock &BB) { return isa<ReturnInst>(BB.back()); });
  return BytesPerInstruction * (F.getInstructionCount() + Calls) /
         (Calls + Returns);
}

/// All values are moved at each call, even if it takes a short path that would
/// have touched few of them. So a call has to do some work for each.
static uint64_t getWorthwhileBytes(const Function &F,
                                   const BlockFrequencyInfo &BFI) {
  constexpr double AlwaysWorthwhile = 32, BytesPerInstruction = 2;
  constexpr unsigned InstructionsPerCall = 200;
  double Instructions = 0;
  for (const BasicBlock &BB : F) {
    double Runs = static_cast<double>(BFI.getBlockFreq(&BB).getFrequency()) /
                  BFI.getEntryFreq().getFrequency();
    for (const Instruction &I : BB)
      Instructions +=
          Runs * (InlineFacts::getDefinedCallee(I) ? InstructionsPerCall : 1);
  }
  return std::clamp<double>(BytesPerInstruction * Instructions,
                            AlwaysWorthwhile, UINT_MAX);
}

/// Takes whole groups, in the order of their locals, while they fit.
static MapVector<Function *, Plan> makePlans(Module &M, uint64_t MaxBytes,
                                             FunctionAnalysisManager &FAM) {
  ByValueLocals Analysis(MaxBytes, /*MaxUses=*/UINT64_MAX);
  MapVector<Function *, Plan> Plans;
  DenseMap<const Function *, int64_t> BytesLeft;
  auto Take = [&](ArrayRef<const Argument *> Group) {
    bool Fits = true;
    for (const Argument *A : Group) {
      auto &F = const_cast<Function &>(*A->getParent());
      auto [Left, IsNew] = BytesLeft.try_emplace(&F);
      if (IsNew)
        Left->second = std::min(
            {MaxBytes, getAffordableBytes(F),
             getWorthwhileBytes(F, FAM.getResult<BlockFrequencyAnalysis>(F))});
      Left->second -= Analysis.getPointee(*A)->getBytes();
      Fits &= Left->second >= 0;
    }
    for (const Argument *A : Group) {
      const Pointee &Reached = *Analysis.getPointee(*A);
      if (Fits)
        Plans[const_cast<Function *>(A->getParent())][A->getArgNo()] = Reached;
      else
        BytesLeft[A->getParent()] += Reached.getBytes();
    }
  };
  for (Function &F : M)
    if (!F.isDeclaration())
      for (const Instruction &I : F.getEntryBlock())
        if (const auto *Local = dyn_cast<AllocaInst>(&I))
          Take(Analysis.takeGroup(*Local));
  return Plans;
}

PreservedAnalyses PassLocalsByValuePass::run(Module &M,
                                             ModuleAnalysisManager &MAM) {
  ByValueLocals::setPromise(M, 0);
  auto &FAM = MAM.getResult<FunctionAnalysisManagerModuleProxy>(M).getManager();
  MapVector<Function *, Plan> Plans = makePlans(M, MaxBytes, FAM);
  if (Plans.empty())
    return PreservedAnalyses::all();

  SmallVector<Function *, 8> Replacements;
  for (auto &[Old, Changed] : Plans) {
    FAM.clear(*Old, Old->getName());
    Replacements.push_back(&SignatureChange(*Old, Changed).apply());
    Old->eraseFromParent();
  }

  SmallSetVector<Function *, 8> Touched(from_range, Replacements);
  for (Function *New : Replacements)
    for (User *Call : New->users())
      Touched.insert(cast<CallInst>(Call)->getFunction());
  for (Function *F : Touched) {
    FAM.invalidate(*F, PreservedAnalyses::none());
    SROAPass(SROAOptions::PreserveCFG).run(*F, FAM);
  }
  return PreservedAnalyses::none();
}

PreservedAnalyses PromiseLocalsByValuePass::run(Module &M,
                                                ModuleAnalysisManager &) {
  ByValueLocals::setPromise(M, MaxBytes);
  return PreservedAnalyses::all();
}
