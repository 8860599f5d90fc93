//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "llvm/Transforms/IPO/GPUCalleeLinkage.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/InlineFacts.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/raw_sha1_ostream.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;
using namespace llvm::gpu;

using FunctionList = SmallSetVector<Function *, 16>;

static FunctionList findBoundedKernels(Module &M, InlineFacts &Facts) {
  FunctionList Kernels;
  for (Function &F : M.getFunctionDefs())
    if (GPUTargetInfo Own;
        F.hasKernelCallingConv() &&
        Facts.getAnalysis<TargetIRAnalysis>(F).getGPUTargetInfo(F, Own) &&
        Own.HasRegisterLimit)
      Kernels.insert(&F);
  return Kernels;
}

static Function *makeLocalCopy(Function &F, InlineFacts &Facts) {
  if (Facts.mayBeUsedElsewhere(F))
    Facts.keepDefinition(F);
  ValueToValueMapTy Map;
  Function *Copy = CloneFunction(&F, Map);
  Copy->setName(F.getName() + ".specialized");
  Copy->setLinkage(GlobalValue::InternalLinkage);
  Copy->setComdat(nullptr);
  return Copy;
}

/// Adds to \p Callers all that they reach by direct calls.
static bool makeCalleesLocal(FunctionList &Callers, InlineFacts &Facts) {
  DenseMap<Function *, Function *> Copies;
  for (size_t Next = 0; Next != Callers.size(); ++Next) {
    for (Instruction &I : instructions(Callers[Next])) {
      const Function *Callee = getDefinedCallee(I);
      if (!Callee || Callee->isInterposable())
        continue;
      auto &Call = cast<CallBase>(I);
      if (!Callee->hasLocalLinkage()) {
        Function *&Copy = Copies[Call.getCalledFunction()];
        if (!Copy)
          Copy = makeLocalCopy(*Call.getCalledFunction(), Facts);
        Call.setCalledFunction(Copy);
      }
      Callers.insert(Call.getCalledFunction());
    }
  }
  return !Copies.empty();
}

/// What depends on a local symbol whose state or address can be observed. Its
/// twin in an identical module could not take its place.
static SetVector<const Value *> findTiedToModule(const Module &M) {
  SetVector<const Value *> Tied;
  for (const GlobalValue &GV : M.global_values()) {
    const auto *F = dyn_cast<Function>(&GV);
    const auto *Variable = dyn_cast<GlobalVariable>(&GV);
    bool IsMergeable = F ? !F->hasAddressTaken()
                         : Variable && Variable->isConstant() &&
                               Variable->hasAtLeastLocalUnnamedAddr();
    if (GV.hasLocalLinkage() && !IsMergeable)
      Tied.insert(&GV);
  }
  for (size_t Next = 0; Next != Tied.size(); ++Next)
    for (const User *U : Tied[Next]->users()) {
      const auto *I = dyn_cast<Instruction>(U);
      Tied.insert(I ? I->getFunction() : U);
    }
  return Tied;
}

/// Leaves out the path of the source, so that builds are reproducible.
static std::string hashContents(Module &M) {
  std::string Source = M.getSourceFileName();
  M.setSourceFileName("");
  raw_sha1_ostream Hash;
  WriteBitcodeToFile(M, Hash);
  M.setSourceFileName(Source);
  return toHex(Hash.sha1());
}

bool gpu::chooseCalleeLinkage(Module &M, ArrayRef<Function *> Copies,
                              InlineFacts &Facts) {
  if (!Facts.getTarget()->LinkageSetsRegisters || !Facts.isLinked())
    return false;
  FunctionList Bounded = findBoundedKernels(M, Facts);
  bool Changed = makeCalleesLocal(Bounded, Facts);

  SetVector<const Value *> Tied = findTiedToModule(M);
  auto Weak = filter_to_vector(Copies, [&](Function *F) {
    // A kernel saves nothing for its own caller, and so loses nothing.
    return !Bounded.contains(F) && !Tied.contains(F) &&
           any_of(F->users(), [](const User *U) {
             return !cast<CallBase>(U)->getCaller()->hasKernelCallingConv();
           });
  });
  if (Weak.empty())
    return Changed;
  // Only an identical module may supply another definition.
  std::string Suffix = hashContents(M);
  for (auto [Index, F] : enumerate(Weak)) {
    F->setName(F->getName().split('.').first + "$specialized" + Twine(Index) +
               "_" + Suffix);
    F->setLinkage(GlobalValue::LinkOnceODRLinkage);
  }
  return true;
}
