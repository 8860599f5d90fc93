//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// NVPTX's parameters for the GPU inlining model.
///
//===----------------------------------------------------------------------===//

#include "NVPTXTargetTransformInfo.h"
#include "NVPTXUtilities.h"
#include "llvm/Analysis/GPUInlineModel.h"
#include "llvm/Analysis/GPUInlineOptions.h"

using namespace llvm;

static GPUInlineOptions Options("nvptx",
                                {/*MaxBlocks=*/0, /*PricePerByte=*/200,
                                 /*MaxByValue=*/256, /*LargeKernel=*/3000});

/// The most registers that a thread can have, and that a multiprocessor has.
static constexpr uint64_t ThreadRegisters = 255, ProcessorRegisters = 65536;

/// ptxas gives a function no frame just for making calls, and it reads
/// constants from memory in place of keeping them in registers.
static GPUTargetInfo describeTarget() {
  GPUTargetInfo Info;
  Info.Options = &Options;
  // With the whole program in view, ptxas follows no convention.
  Info.CallBytes = 4 * ThreadRegisters;
  Info.LinkedCallBytes = 48;
  // With local copies, Boost's Bessel functions take 150 in place of 92.
  Info.LinkageSetsRegisters = true;
  Info.Registers = ThreadRegisters;
  // A larger local would take over half of the registers.
  Info.UnrolledBytes = 512;
  // ptxas goes as far in a hot loop, where it can tell.
  Info.MaxChoices = 4;
  // An FFT then takes 90 registers for 142, and most kernels do not change.
  Info.MaxSinkDistance = Options.allows(gpu::Rewrite::LiveRanges) ? 4 : 0;
  Info.GlobalSpace = ADDRESS_SPACE_GLOBAL;
  Info.SharedSpace = ADDRESS_SPACE_SHARED;
  Info.ConstantSpace = ADDRESS_SPACE_CONST;
  Info.PrivateSpace = ADDRESS_SPACE_LOCAL;
  // On an H100, more copies than this stalled on instruction fetch.
  Info.CallWorth = 1000;
  // Fetch starts anew at each branch, and no block cap bounds them here.
  Info.BlockCost = 6;
  return Info;
}

bool NVPTXTTIImpl::getGPUTargetInfo(const Function &F,
                                    GPUTargetInfo &Info) const {
  Info = describeTarget();
  constexpr uint64_t WarpSize = 32;
  uint64_t Block =
      getOverallMaxNTID(F).value_or(getOverallReqNTID(F).value_or(1));
  // Each quarter of the registers serves whole warps, eight at a time.
  constexpr uint64_t Quarters = 4, Granule = 8;
  uint64_t Threads =
      alignTo(alignTo(Block, WarpSize) * getMinCTASm(F).value_or(1),
              Quarters * WarpSize);
  Info.Registers = std::clamp<uint64_t>(
      std::min<uint64_t>(
          alignDown(ProcessorRegisters / std::max<uint64_t>(Threads, 1),
                    Granule),
          getMaxNReg(F).value_or(UINT_MAX)),
      1, ThreadRegisters);
  Info.HasRegisterLimit = Info.Registers < ThreadRegisters;
  return true;
}

int NVPTXTTIImpl::getInliningLastCallToStaticBonus() const {
  return Options.getScaledOneLiveUseBonus();
}

unsigned NVPTXTTIImpl::getInliningThresholdMultiplier() const {
  return Options.getWholeMultiplier();
}

bool NVPTXTTIImpl::getInliningPreferences(const InliningQuery &Query,
                                          InliningPreferences &IP) const {
  getGPUInliningPreferences(Query, describeTarget(), IP);
  return true;
}
