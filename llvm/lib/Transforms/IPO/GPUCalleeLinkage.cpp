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
#include <map>

using namespace llvm;
using namespace llvm::gpu;

using FunctionList = SmallSetVector<Function *, 16>;

/// By the registers that their launch bounds leave.
static std::map<unsigned, FunctionList> findBoundedKernels(Module &M,
                                                           InlineFacts &Facts) {
  std::map<unsigned, FunctionList> Kernels;
  for (Function &F : M.getFunctionDefs())
    if (GPUTargetInfo Own;
        F.hasKernelCallingConv() &&
        Facts.getAnalysis<TargetIRAnalysis>(F).getGPUTargetInfo(F, Own) &&
        Own.HasRegisterLimit)
      Kernels[Own.Registers].insert(&F);
  return Kernels;
}

/// Appends all that \p Functions reach by direct calls, and that can be copied.
static FunctionList withCallees(FunctionList Functions, InlineFacts &Facts) {
  for (size_t Next = 0; Next != Functions.size(); ++Next)
    for (Instruction &I : instructions(Functions[Next]))
      if (const Function *Callee = getDefinedCallee(I);
          Callee && !Callee->isInterposable() &&
          !Callee->hasKernelCallingConv() && Facts.getSummary(*Callee).CanCopy)
        Functions.insert(cast<CallBase>(I).getCalledFunction());
  return Functions;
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

/// Has \p Kernels call only local functions that nothing else uses, and adds
/// those to \p Bounded.
static bool unshareCallees(const FunctionList &Kernels, FunctionList &Bounded,
                           InlineFacts &Facts) {
  FunctionList Reached = withCallees(Kernels, Facts), Shared;
  auto IsOwnCall = [&](const Use &U) {
    auto *Call = dyn_cast<CallBase>(U.getUser());
    return Call && Call->isCallee(&U) && Reached.contains(Call->getCaller());
  };
  for (Function *F : drop_begin(Reached, Kernels.size()))
    if (!F->hasLocalLinkage() || !all_of(F->uses(), IsOwnCall))
      Shared.insert(F);

  DenseMap<const Function *, Function *> Copies;
  for (Function *F : withCallees(Shared, Facts))
    Copies[F] = makeLocalCopy(*F, Facts);
  for (Function *F : Reached) {
    Function *Own = Copies.lookup_or(F, F);
    Bounded.insert(Own);
    for (Instruction &I : instructions(Own))
      if (Function *Copy = Copies.lookup(getDefinedCallee(I)))
        cast<CallBase>(I).setCalledFunction(Copy);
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
  FunctionList Bounded;
  bool Changed = false;
  for (const auto &[Registers, Kernels] : findBoundedKernels(M, Facts))
    Changed |= unshareCallees(Kernels, Bounded, Facts);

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
