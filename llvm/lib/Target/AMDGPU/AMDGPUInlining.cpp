//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// GCN's parameters for the GPU inlining model, and the part of a call's cost
/// that comes from its calling convention.
///
//===----------------------------------------------------------------------===//

#include "AMDGPUTargetTransformInfo.h"
#include "GCNSubtarget.h"
#include "llvm/Analysis/GPUInlineModel.h"
#include "llvm/Analysis/GPUInlineOptions.h"
#include "llvm/Analysis/InlineCost.h"
#include "llvm/Analysis/InlineFacts.h"
#include "llvm/CodeGen/Analysis.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace llvm;

static GPUInlineOptions Options("amdgpu",
                                {/*MaxBlocks=*/5000, /*PricePerByte=*/400,
                                 /*MaxByValue=*/48, /*LargeKernel=*/0});

namespace {
/// The registers that AMDGPUCallingConv.td leaves for a call's own values.
struct CallRegisters {
  uint64_t ArgumentSGPRs;
  uint64_t ArgumentVGPRs;
  uint64_t ResultVGPRs;
  /// Whether inreg arguments that find no SGPR take VGPRs before the stack.
  bool SGPRsOverflowToVGPRs;
};
} // namespace

static CallRegisters getCallRegisters(CallingConv::ID CC,
                                      const GCNSubtarget &ST) {
  if (CC == CallingConv::AMDGPU_Gfx || CC == CallingConv::AMDGPU_Gfx_WholeWave)
    return {26, 32, 136, false};
  // v31 holds the work-item IDs. Of s0 to s29, twelve hold implicit arguments,
  // and four the scratch descriptor where there is one.
  return {ST.enableFlatScratch() ? 18U : 14U, 31, 32, true};
}

/// How many dwords of arguments and result \p Call passes on the stack.
static uint64_t countStackDwords(const CallBase &Call, const GCNSubtarget &ST) {
  const DataLayout &DL = Call.getDataLayout();
  const SITargetLowering &TLI = *ST.getTargetLowering();
  CallingConv::ID CC = Call.getCallingConv();
  auto CountDwords = [&](Type *Ty) {
    return divideCeil(DL.getTypeAllocSize(Ty).getKnownMinValue(), 4);
  };
  auto CountRegisters = [&](Type *Ty) -> uint64_t {
    if (!Ty->isSized() || Ty->isScalableTy() || Ty->isTargetExtTy())
      return 0;
    // Far past the registers there are; do not take it apart.
    if (uint64_t Dwords = CountDwords(Ty); Dwords > 256)
      return std::min<uint64_t>(Dwords, INT_MAX);
    SmallVector<EVT, 4> Parts;
    ComputeValueVTs(TLI, DL, Ty, Parts);
    uint64_t Count = 0;
    for (EVT Part : Parts)
      Count += TLI.getNumRegistersForCallingConv(Call.getContext(), CC, Part);
    return Count;
  };

  CallRegisters Available = getCallRegisters(CC, ST);
  uint64_t SGPRs = 0, VGPRs = 0, Stack = 0;
  // A result that does not fit goes whole, through a hidden pointer.
  if (uint64_t Result = CountRegisters(Call.getType());
      Result > Available.ResultVGPRs) {
    Stack += Result;
    ++VGPRs;
  }
  for (auto [ArgNo, Arg] : enumerate(Call.args())) {
    // The generic cost has the copy of a byval argument, which takes no
    // register.
    if (!Call.isByValArgument(ArgNo))
      (Call.paramHasAttr(ArgNo, Attribute::InReg) ? SGPRs : VGPRs) +=
          CountRegisters(Arg->getType());
  }
  if (SGPRs > Available.ArgumentSGPRs)
    (Available.SGPRsOverflowToVGPRs ? VGPRs : Stack) +=
        SGPRs - Available.ArgumentSGPRs;
  if (VGPRs > Available.ArgumentVGPRs)
    Stack += VGPRs - Available.ArgumentVGPRs;
  return Stack;
}

int GCNTTIImpl::getInliningLastCallToStaticBonus() const {
  return Options.getScaledOneLiveUseBonus();
}

unsigned GCNTTIImpl::getInliningThresholdMultiplier() const {
  return Options.getWholeMultiplier();
}

static GPUTargetInfo describeTarget(const GCNSubtarget &ST) {
  GPUTargetInfo Info;
  Info.Options = &Options;
  Info.CallBytes = Info.LinkedCallBytes =
      4 * getCallRegisters(CallingConv::C, ST).ArgumentVGPRs;
  // As many as a workgroup of the default size leaves.
  Info.Registers = ST.getTotalNumVGPRs() / 4;
  // getUnrollingPreferences() gives up above this.
  Info.UnrolledBytes = 960;
  // The back end itself selects among up to 32, for a plain array.
  Info.MaxChoices = 8;
  Info.AlwaysUsesLTO = Info.HoistsConstants = Info.HasCallFrames = true;
  Info.GlobalSpace = AMDGPUAS::GLOBAL_ADDRESS;
  Info.SharedSpace = AMDGPUAS::LOCAL_ADDRESS;
  Info.ConstantSpace = AMDGPUAS::CONSTANT_ADDRESS;
  Info.PrivateSpace = AMDGPUAS::PRIVATE_ADDRESS;
  // Before gfx9, the apertures are among the kernel's arguments.
  Info.CanCastAnywhere = ST.hasApertureRegs();
  Info.NoCastAttribute = "amdgpu-no-flat-scratch-init";
  Info.ReadFirstLane = Intrinsic::amdgcn_readfirstlane;
  // A call that stays needs a frame too: at 3000, Boost's Bessel functions have
  // more scratch than with LLVM's own rules.
  Info.CallWorth = 8000;
  // With all its sole callees, a shader interpreter took 2.8 times as long.
  Info.CheapBlocks = 1100;
  return Info;
}

bool GCNTTIImpl::getGPUTargetInfo(const Function &F,
                                  GPUTargetInfo &Info) const {
  Info = describeTarget(*ST);
  Info.Registers = ST->getMaxNumVGPRs(F);
  return true;
}

bool GCNTTIImpl::getInliningPreferences(const InliningQuery &Query,
                                        InliningPreferences &IP) const {
  getGPUInliningPreferences(Query, describeTarget(*ST), IP);

  // Each dword costs a store, a load, and the wait for that load.
  constexpr int64_t InstructionsPerDword = 3;
  auto Dwords = static_cast<int64_t>(countStackDwords(Query.Call, *ST));
  if (Dwords && !Query.Facts.isRecursive(Query.Callee))
    IP.Bonuses.push_back(
        {"StackArguments",
         Dwords * InstructionsPerDword * InlineConstants::getInstrCost()});
  return true;
}
