//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Reports, for each kernel, the calls that it still reaches: why each stayed,
/// which locals it holds in scratch memory, and what would inline it.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_ANALYSIS_GPUINLINEREPORT_H
#define LLVM_ANALYSIS_GPUINLINEREPORT_H

#include "llvm/IR/PassManager.h"
#include "llvm/Pass.h"
#include "llvm/Support/Compiler.h"

namespace llvm {

/// Does nothing unless the analysis remarks of `gpu-inline` are on.
class GPUInlineReportPass : public PassInfoMixin<GPUInlineReportPass> {
public:
  /// It judges each call anew, as the inliner of such a pipeline would.
  explicit GPUInlineReportPass(
      unsigned OptLevel = 2,
      ThinOrFullLTOPhase Phase = ThinOrFullLTOPhase::None)
      : OptLevel(OptLevel), Phase(Phase) {}

  LLVM_ABI PreservedAnalyses run(Module &M, ModuleAnalysisManager &MAM);
  static bool isRequired() { return true; }

private:
  unsigned OptLevel;
  ThinOrFullLTOPhase Phase;
};

} // namespace llvm

#endif // LLVM_ANALYSIS_GPUINLINEREPORT_H
