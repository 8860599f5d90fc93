//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The part of a call's plan that tells the callee about values: which are
/// constant, which address space they point into, and which are uniform.
///
//===----------------------------------------------------------------------===//

#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Analysis/GPUCallPlan.h"
#include "llvm/Analysis/GPUInlineOptions.h"
#include "llvm/Analysis/InlineFacts.h"
#include "llvm/Analysis/InstructionSimplify.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;
using namespace llvm::gpu;

/// A generic access takes a wider address and waits on two counters. With this
/// worth, a callee is copied if about one instruction in eight is such an
/// access.
static constexpr double AccessWorth = 8;

/// Not the address of a variable: AMDGPU finds those in LDS through a table.
static bool isWorthKnowing(const Constant &C) {
  const Value *Object = getUnderlyingObject(&C);
  const auto *Variable = dyn_cast<GlobalVariable>(Object);
  return isa<ConstantData, ConstantVector, Function>(Object) ||
         (Variable && Variable->isConstant());
}

/// Adds the locals that are used behind the edges which \p Branch no longer
/// takes once its condition is \p Known.
static void addKilledLocals(const Instruction &Branch, const ConstantInt *Known,
                            InlineFacts &Facts, LocalSet &Locals) {
  const auto *Switch = dyn_cast<SwitchInst>(&Branch);
  const BasicBlock *Taken =
      Switch ? Switch->findCaseValue(Known)->getCaseSuccessor()
             : Branch.getSuccessor(Known->isZero());
  auto &Tree = Facts.getAnalysis<DominatorTreeAnalysis>(*Branch.getFunction());
  for (const BasicBlock *Next : successors(&Branch)) {
    SmallVector<BasicBlock *, 8> Dead;
    if (Next != Taken && Tree.dominates({Branch.getParent(), Next}, Next))
      Tree.getDescendants(const_cast<BasicBlock *>(Next), Dead);
    for (const BasicBlock *BB : Dead)
      for (const Instruction &I : *BB)
        for (const Value *Operand : I.operand_values())
          if (const auto *Local =
                  dyn_cast<AllocaInst>(getPointerOrigin(Operand)))
            Locals.insert(Local);
  }
}

/// A constant pays for a copy only if it frees memory or makes a call direct.
static double getConstantWorth(Argument &Formal, Constant *Known,
                               InlineFacts &Facts) {
  if (isa<Function>(Known))
    return any_of(Formal.uses(),
                  [](const Use &U) {
                    const auto *Call = dyn_cast<CallBase>(U.getUser());
                    return Call && Call->isCallee(&U);
                  }) *
           LocalWorth;
  if (!Facts.getSummary(*Formal.getParent()).FrameBytes)
    return 0;
  // A flag is seldom more than a few instructions away from its branch.
  constexpr unsigned MaxFolded = 16;
  LocalSet Killed;
  SmallMapVector<Value *, Constant *, 8> Folded;
  Folded[&Formal] = Known;
  for (size_t Next = 0; Next != Folded.size() && Next != MaxFolded; ++Next) {
    auto [V, C] = Folded.begin()[Next];
    for (User *U : V->users()) {
      auto &I = *cast<Instruction>(U);
      auto Operands = map_to_vector(I.operand_values(), [&](Value *Operand) {
        return Folded.contains(Operand) ? Folded[Operand] : Operand;
      });
      if (isa<BranchInst, SwitchInst>(I) && isa<ConstantInt>(C))
        addKilledLocals(I, cast<ConstantInt>(C), Facts, Killed);
      else if (isa<CastInst, CmpInst, BinaryOperator, SelectInst>(I))
        if (auto *Result =
                dyn_cast_if_present<Constant>(simplifyInstructionWithOperands(
                    &I, Operands, I.getDataLayout())))
          Folded.insert({&I, Result});
    }
  }
  return static_cast<double>(getTotalSize(Killed)) *
         Facts.getTarget()->Options->PricePerByte;
}

/// The address space that \p Actual is sure to point into, or else its own.
static unsigned findAddressSpace(const Use &Actual,
                                 const PointerSummary &Reached, bool IsUniform,
                                 const TargetTransformInfo &TTI,
                                 InlineFacts &Facts) {
  const GPUTargetInfo &Target = *Facts.getTarget();
  const unsigned Flat = Actual->getType()->getPointerAddressSpace();
  auto GetSpace = [&](const Value *Object) {
    // Only a global address is the same number when it is generic.
    const Value *Origin = getPointerOrigin(Object);
    if (Origin->getType()->getPointerAddressSpace() == Target.GlobalSpace &&
        Operator::getOpcode(Object) == Instruction::IntToPtr &&
        cast<Operator>(Object)->getOperand(0)->getType()->isIntegerTy(64))
      Object = Origin;
    // A byval parameter is local only until its function is inlined.
    const auto *Parameter = dyn_cast<Argument>(Object);
    unsigned Space = Object->getType()->getPointerAddressSpace();
    if (Space == Flat && !(Parameter && Parameter->hasByValAttr()) &&
        TTI.getAssumedAddrSpace(Object) != UINT_MAX)
      Space = TTI.getAssumedAddrSpace(Object);
    // Whoever launches a kernel can put only global addresses in its
    // parameters.
    if (const auto *Load = dyn_cast<LoadInst>(Object);
        Load && Space == Flat &&
        isUnchangedParameter(*getUnderlyingObject(Load->getPointerOperand()),
                             Facts))
      return Target.GlobalSpace;
    // Memory that is constant for the whole kernel can take scalar loads.
    if (IsUniform && Reached.isReadOnly() && Space == Target.GlobalSpace &&
        Parameter && Parameter->getParent()->hasKernelCallingConv() &&
        Parameter->hasNoAliasAttr() &&
        (Parameter->onlyReadsMemory() ||
         Facts.getSummary(*Parameter).isReadOnly()))
      return Target.ConstantSpace;
    return Space;
  };
  SmallVector<const Value *, 4> Objects;
  getUnderlyingObjects(Actual, Objects);
  if (Reached.IsCast || Objects.empty() ||
      !all_equal(map_range(Objects, GetSpace)))
    return Flat;
  // Some spaces lack stores or atomics, which may be on a path that never runs.
  unsigned Space = GetSpace(Objects.front());
  bool IsLegal = Space == Target.GlobalSpace ||
                 (Space == Target.ConstantSpace && Reached.isReadOnly()) ||
                 (Target.CanCastAnywhere &&
                  (Space == Target.SharedSpace ||
                   (Space == Target.PrivateSpace && !Reached.IsCaptured)));
  return IsLegal ? Space : Flat;
}

CallPlan gpu::planValues(const CallBase &Call, InlineFacts &Facts,
                         function_ref<bool(const Use &)> IsUniform) {
  const GPUTargetInfo &Target = *Facts.getTarget();
  const GPUInlineOptions &Options = *Target.Options;
  const auto &TTI = Facts.getAnalysis<TargetIRAnalysis>(*Call.getCaller());
  CallPlan Plan;
  for (auto [Formal, Actual] :
       zip(Call.getCalledFunction()->args(), Call.args())) {
    unsigned ArgNo = Formal.getArgNo();
    Type *Ty = Formal.getType();
    if (Formal.use_empty() || Formal.hasPassPointeeByValueCopyAttr() ||
        Formal.hasByRefAttr() || Formal.hasSwiftErrorAttr())
      continue;
    if (auto *Known = dyn_cast<Constant>(Actual);
        Known && isWorthKnowing(*Known) && Options.allows(Rewrite::Constants))
      Plan.Fittings.push_back({Fitting::IsConstant, ArgNo,
                               getConstantWorth(Formal, Known, Facts), Known});

    bool MayBeScalar =
        Target.ReadFirstLane && Options.allows(Rewrite::Uniform) &&
        (Ty->isPointerTy() || Ty->isIntegerTy(32) || Ty->isIntegerTy(64) ||
         Ty->isFloatTy() || Ty->isDoubleTy()) &&
        IsUniform(Actual);
    double Worth = 0;
    if (Ty->isPointerTy()) {
      const PointerSummary &Reached = Facts.getSummary(Formal);
      Worth =
          Reached.Accesses * AccessWorth * getWeight(Facts.getFrequency(Call));
      unsigned Space = Ty->getPointerAddressSpace();
      if (Space == TTI.getFlatAddressSpace() &&
          Options.allows(Rewrite::AddressSpaces))
        Space = findAddressSpace(Actual, Reached, MayBeScalar, TTI, Facts);
      if (Space != Ty->getPointerAddressSpace())
        Plan.Fittings.push_back(
            {Fitting::InAddressSpace, ArgNo, Worth, nullptr, Space});
      // Only loads from constant memory can become scalar.
      MayBeScalar &= Space == Target.ConstantSpace;
    }
    if (MayBeScalar)
      Plan.Fittings.push_back({Fitting::IsUniform, ArgNo, Worth});
  }
  return Plan;
}
