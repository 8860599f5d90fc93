//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Turns an indirect call with few targets into tests and direct calls. This
/// needs no profile: on a GPU an indirect call keeps the locals that it is
/// passed in scratch memory, so a chain of tests is the cheaper way to any
/// target that then inlines.
///
/// Targets. A call's set of targets is *closed* if it can reach no other
/// function, and *open* otherwise. Only these close a set:
///  - `!callees` metadata;
///  - `!vtable.slot` metadata whose type is private to the module;
///  - a callee that is made only of functions and loads from constant tables,
///    through selects, phis and the arguments of local functions.
/// The targets of an open set are guesses: what that slot holds in the module's
/// vtables, or else the functions of the call's type whose address is taken.
///
/// Profit. A guess is made only if it could be inlined. A call is left alone if
/// it has too many targets, if they are too large for the number of calls that
/// share them, or if its function would gain too many tests. All calls are
/// judged before any is changed, so the order of the functions does not matter.
/// The inliner decides what to copy.
///
/// Rewrite. The smallest target is tested first. The last target of a closed
/// set needs no test; an open set ends in the original call, marked unlikely.
///
/// The pass belongs after the inliner, which resolves many indirect calls at no
/// cost and exposes the tables behind others. It therefore takes a pipeline to
/// run if it made any direct calls.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TRANSFORMS_IPO_GPUINDIRECTCALLS_H
#define LLVM_TRANSFORMS_IPO_GPUINDIRECTCALLS_H

#include "llvm/IR/PassManager.h"
#include "llvm/Pass.h"
#include "llvm/Support/Compiler.h"

namespace llvm {

class GPUIndirectCallsPass : public PassInfoMixin<GPUIndirectCallsPass> {
  ThinOrFullLTOPhase Phase;
  ModulePassManager Inliner;

public:
  /// Before a link, which may find more targets, only closed sets are promoted.
  explicit GPUIndirectCallsPass(
      ThinOrFullLTOPhase Phase = ThinOrFullLTOPhase::None,
      ModulePassManager Inliner = ModulePassManager())
      : Phase(Phase), Inliner(std::move(Inliner)) {}

  LLVM_ABI PreservedAnalyses run(Module &M, ModuleAnalysisManager &MAM);
};

} // namespace llvm

#endif // LLVM_TRANSFORMS_IPO_GPUINDIRECTCALLS_H
