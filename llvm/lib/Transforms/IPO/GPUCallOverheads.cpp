//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "llvm/Transforms/IPO/GPUCallOverheads.h"
#include "llvm/Analysis/GPUCallPlan.h"
#include "llvm/Analysis/GPUInlineOptions.h"
#include "llvm/Analysis/InlineFacts.h"
#include "llvm/Analysis/OptimizationRemarkEmitter.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Support/ModRef.h"

using namespace llvm;
using namespace llvm::gpu;

#define DEBUG_TYPE "gpu-specialize"

static void remarkOnParameter(const Argument &Parameter) {
  const Function *Kernel = Parameter.getParent();
  OptimizationRemarkEmitter(Kernel).emit([&] {
    return OptimizationRemark(DEBUG_TYPE, "KernelParameter", Kernel)
           << "the callees of '" << ore::NV("Kernel", Kernel)
           << "' read its parameter "
           << ore::NV("Argument", Parameter.getArgNo() + 1) << " in place";
  });
}

bool gpu::forwardKernelParameters(Function &Kernel, InlineFacts &Facts) {
  const DataLayout &DL = Kernel.getDataLayout();
  // One address may come from a call that takes another, so find all first.
  SmallVector<std::tuple<Use *, const MemTransferInst *, int64_t>, 8> Actuals;
  for (Instruction &I : instructions(Kernel))
    if (getDefinedCallee(I))
      for (Use &Actual : cast<CallBase>(I).args())
        if (const MemTransferInst *Copy = findParameterCopy(Actual, Facts))
          GetPointerBaseWithConstantOffset(
              Actual, std::get<2>(Actuals.emplace_back(&Actual, Copy, 0)), DL);

  IRBuilder<> B(&Kernel.getEntryBlock().front());
  SmallMapVector<const MemTransferInst *, Value *, 4> Sources;
  for (auto [Actual, Copy, InLocal] : Actuals) {
    Value *&Source = Sources[Copy];
    if (!Source) {
      int64_t Offset = 0;
      Value *Parameter =
          GetPointerBaseWithConstantOffset(Copy->getRawSource(), Offset, DL);
      remarkOnParameter(*cast<Argument>(Parameter));
      Source = B.CreateConstGEP1_64(B.getInt8Ty(), Parameter, Offset);
    }
    Actual->set(B.CreateAddrSpaceCast(
        B.CreateConstGEP1_64(B.getInt8Ty(), Source, InLocal), B.getPtrTy()));
  }
  // InstCombine removes a copy only if its source is in constant memory.
  for (auto [Copy, Source] : Sources) {
    Value *Local = Copy->getDest();
    if (Local->getType() != Source->getType())
      continue;
    for (User *U : make_early_inc_range(Local->users()))
      if (cast<Instruction>(U)->isLifetimeStartOrEnd())
        cast<Instruction>(U)->eraseFromParent();
    const_cast<MemTransferInst *>(Copy)->eraseFromParent();
    Local->replaceAllUsesWith(Source);
  }
  return !Actuals.empty();
}

bool gpu::markReadOnlyParameters(Function &Kernel, InlineFacts &Facts) {
  bool Changed = false;
  for (Argument &Parameter : Kernel.args()) {
    if (!Facts.getTarget()->Options->allows(Rewrite::KernelParameters) ||
        !isUnchangedParameter(Parameter, Facts) ||
        (Parameter.onlyReadsMemory() && Parameter.hasNoCaptureAttr()))
      continue;
    for (Attribute::AttrKind Kind :
         {Attribute::ReadNone, Attribute::WriteOnly, Attribute::Writable})
      Parameter.removeAttr(Kind);
    Parameter.addAttr(Attribute::ReadOnly);
    Parameter.addAttr(Attribute::getWithCaptureInfo(Kernel.getContext(),
                                                    CaptureInfo::none()));
    remarkOnParameter(Parameter);
    Changed = true;
  }
  return Changed;
}

bool gpu::spareSavedRegisters(Function &F, InlineFacts &Facts,
                              SmallPtrSetImpl<const Function *> &Spared) {
  const GPUTargetInfo &Target = *Facts.getTarget();
  auto CanLoseMark = [&](const User *U) {
    const auto *Call = dyn_cast<CallInst>(U);
    if (!Call || !canSpecialize(*Call, Facts))
      return false;
    // A caller that has to preserve registers would save these in its turn. And
    // a real tail call spares it a frame.
    const Function &Caller = *Call->getCaller();
    return Caller.hasKernelCallingConv() ||
           (Spared.contains(&Caller) &&
            !(Call->isTailCall() && isa<ReturnInst>(Call->getNextNode())));
  };
  if (!Target.HasCallFrames ||
      !Target.Options->allows(Rewrite::SavedRegisters) ||
      !F.hasLocalLinkage() || F.use_empty() || F.hasAddressTaken() ||
      !F.doesNotRecurse() || !all_of(F.users(), CanLoseMark))
    return false;
  Spared.insert(&F);
  for (User *Call : F.users())
    cast<CallInst>(Call)->setTailCallKind(CallInst::TCK_NoTail);
  OptimizationRemarkEmitter(&F).emit([&] {
    return OptimizationRemark(DEBUG_TYPE, "NoSavedRegisters", &F)
           << "'" << ore::NV("Callee", &F)
           << "' need not save registers for its callers";
  });
  return true;
}
