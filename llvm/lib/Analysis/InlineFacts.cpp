//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "llvm/Analysis/InlineFacts.h"
#include "llvm/ADT/SCCIterator.h"
#include "llvm/IR/Comdat.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Function.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/InstrTypes.h"
#include <deque>

using namespace llvm;

namespace {
struct CallNode {
  const Function *F;
  SmallVector<CallNode *, 4> Callees;
};
} // namespace

template <> struct llvm::GraphTraits<CallNode *> {
  using NodeRef = CallNode *;
  using ChildIteratorType = CallNode **;
  static NodeRef getEntryNode(NodeRef N) { return N; }
  // NOLINTBEGIN(readability-identifier-naming)
  static ChildIteratorType child_begin(NodeRef N) { return N->Callees.begin(); }
  static ChildIteratorType child_end(NodeRef N) { return N->Callees.end(); }
  // NOLINTEND(readability-identifier-naming)
};

const Function *InlineFacts::getDefinedCallee(const Instruction &I) {
  const auto *Call = dyn_cast<CallBase>(&I);
  const Function *Callee = Call ? Call->getCalledFunction() : nullptr;
  return Callee && !Callee->isDeclaration() ? Callee : nullptr;
}

InlineFacts::FunctionFacts *InlineFacts::find(const Function &F) const {
  auto It = Functions.find(&F);
  return It == Functions.end() ? nullptr : It->second.get();
}

InlineFacts::FunctionFacts &InlineFacts::get(const Function &F) {
  if (FunctionFacts *Known = find(F))
    return *Known;
  return *(Functions[&F] = std::make_unique<FunctionFacts>());
}

InlineFacts::Size InlineFacts::getSize(const Function &F) {
  FunctionFacts &Known = get(F);
  if (Known.Measured && !Known.Unmeasured.Instructions)
    return *Known.Measured;

  Size Now;
  for (const BasicBlock &BB : F) {
    ++Now.Blocks;
    Now.Instructions += BB.size();
  }
  Known.Measured = Now;
  Known.Unmeasured = {};
  Known.Summary.reset();
  if (!Known.OriginalSize)
    Known.OriginalSize = Now.Instructions;
  return Now;
}

uint64_t InlineFacts::getSizeBound(const Function &F, uint64_t Size::*Measure,
                                   uint64_t Enough) {
  const FunctionFacts &Known = get(F);
  if (Known.Measured) {
    uint64_t Bound = (*Known.Measured).*Measure + Known.Unmeasured.*Measure;
    if (Bound <= Enough || !(Known.Unmeasured.*Measure))
      return Bound;
    // Inlining removes nothing, so a function that was too large still is.
    if ((*Known.Measured).*Measure > Enough)
      return (*Known.Measured).*Measure;
  }
  return getSize(F).*Measure;
}

uint64_t InlineFacts::getOriginalSize(const Function &F) {
  const FunctionFacts &Known = get(F);
  return Known.OriginalSize ? *Known.OriginalSize : getSize(F).Instructions;
}

/// Visits only what no earlier search has, so all searches together are linear.
void InlineFacts::findCycles(const Function &Root) {
  std::deque<CallNode> Nodes{{&Root, {}}};
  DenseMap<const Function *, CallNode *> NodeOf{{&Root, &Nodes.front()}};
  for (size_t Next = 0; Next != Nodes.size(); ++Next) {
    for (const Instruction &I : instructions(*Nodes[Next].F)) {
      const Function *Callee = getDefinedCallee(I);
      if (!Callee || get(*Callee).IsRecursive)
        continue;
      CallNode *&Node = NodeOf[Callee];
      if (!Node)
        Node = &Nodes.emplace_back(CallNode{Callee, {}});
      Nodes[Next].Callees.push_back(Node);
    }
  }
  for (auto SCC = scc_begin(&Nodes.front()); !SCC.isAtEnd(); ++SCC) {
    bool HasCycle = SCC.hasCycle();
    for (const CallNode *Node : *SCC)
      get(*Node->F).IsRecursive = HasCycle;
  }
}

bool InlineFacts::isRecursive(const Function &F) {
  if (!get(F).IsRecursive)
    findCycles(F);
  return get(F).IsRecursive == true;
}

bool InlineFacts::isRemovable(const Function &F) {
  // A comdat is kept or dropped as a whole.
  return F.hasLocalLinkage() ||
         (F.isDiscardableIfUnused() &&
          (!F.hasComdat() || F.getComdat()->getUsers().size() == 1));
}

bool InlineFacts::isDead(const Function &F) const {
  if (F.hasLocalLinkage() || !isRemovable(F))
    return false;
  const FunctionFacts *Known = find(F);
  return Known && Known->IsDead;
}

SmallVector<const Use *, 4> InlineFacts::getLiveUses(const Function &F,
                                                     unsigned Limit) const {
  SmallVector<const Use *, 4> Live;
  unsigned Seen = 0;
  for (const Use &U : F.uses()) {
    const auto *I = dyn_cast<Instruction>(U.getUser());
    const auto *C = dyn_cast<Constant>(U.getUser());
    bool IsDead = I ? isDead(*I->getFunction())
                    : C && !isa<GlobalValue>(C) && !C->isConstantUsed();
    if (!IsDead || ++Seen > MaxUses)
      Live.push_back(&U);
    if (Live.size() == Limit)
      break;
  }
  return Live;
}

const CallBase *InlineFacts::getLastCall(const Function &F) const {
  if (!isRemovable(F))
    return nullptr;
  SmallVector<const Use *, 4> Uses = getLiveUses(F, 2);
  if (Uses.size() != 1)
    return nullptr;
  const auto *Call = dyn_cast<CallBase>(Uses.front()->getUser());
  return Call && Call->getCalledFunction() == &F && Call->getCaller() != &F
             ? Call
             : nullptr;
}

void InlineFacts::recordInlining(const Function &Caller, const Function &Callee,
                                 bool IsExempt) {
  if (Functions.empty())
    return;
  if (isRemovable(Callee) && getLiveUses(Callee, 1).empty())
    get(Callee).IsDead = true;

  FunctionFacts *Known = find(Caller);
  if (!Known || !Known->Measured)
    return;
  Size Added = getSize(Callee);
  // Arguments passed by value and lifetime markers bring a few instructions of
  // their own. Several returns need a block to meet in.
  Known->Unmeasured.Instructions += Added.Instructions + 4 * Callee.arg_size();
  Known->Unmeasured.Blocks += Added.Blocks == 1 ? 0 : Added.Blocks + 1;
  if (IsExempt)
    Known->ExemptGrowth += Added.Instructions;
}

void InlineFacts::forgetBody(const Function &F) {
  if (FunctionFacts *Known = find(F)) {
    Known->Measured.reset();
    Known->Summary.reset();
    // An indirect call that becomes direct may close a cycle.
    if (Known->IsRecursive == false)
      Known->IsRecursive.reset();
    Known->Fates.clear();
  }
}
