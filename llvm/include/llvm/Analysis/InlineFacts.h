//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What an inline advisor remembers about functions between decisions, so that
/// a decision can depend on whole call trees without walking the IR anew.
///
/// Summaries are made from the leaves up, with no bound on depth, and dropped
/// with those of all callers when a function changes. So no answer depends on
/// who asked first.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_ANALYSIS_INLINEFACTS_H
#define LLVM_ANALYSIS_INLINEFACTS_H

#include "llvm/Analysis/GPUBodySummary.h"
#include "llvm/Analysis/GPUPointerSummary.h"
#include "llvm/Analysis/GPUTargetInfo.h"
#include "llvm/IR/PassManager.h"
#include "llvm/IR/ValueMap.h"
#include "llvm/Pass.h"
#include <memory>
#include <optional>

namespace llvm {

class CallBase;

/// A pipeline requires this analysis ahead of the inliner if it will
/// specialize the calls that stay.
struct SpecializesCallsAnalysis : AnalysisInfoMixin<SpecializesCallsAnalysis> {
  struct Result {
    /// Set by a pass that runs the inliner again.
    bool IsRepeat = false;

    bool invalidate(Module &, const PreservedAnalyses &,
                    ModuleAnalysisManager::Invalidator &) {
      return false;
    }
  };
  Result run(Module &, ModuleAnalysisManager &) { return {}; }
  LLVM_ABI static AnalysisKey Key;
};

/// Where in a build the questions are asked.
struct InlineStage {
  ThinOrFullLTOPhase Phase = ThinOrFullLTOPhase::None;
  /// The calls that stay get what gpu::planByValue() says.
  bool Specializes = false;
  /// No inliner follows, so no call can wait for one.
  bool IsFinal = false;
  /// Code is rewritten on the strength of the answers. They may then not rely
  /// on the body of a function that the linker can swap for an equivalent one.
  bool MustBeExact = false;
  /// An inliner has grown the functions already.
  bool IsRepeat = false;

  LLVM_ABI static InlineStage get(Module &M, ModuleAnalysisManager &MAM,
                                  ThinOrFullLTOPhase Phase);
};

/// Nearly everything is computed on demand, so a target that asks nothing pays
/// nothing.
class InlineFacts {
public:
  struct Size {
    uint64_t Instructions = 0;
    uint64_t Blocks = 0;
  };

  /// What the kernels that reach a function impose on it.
  struct KernelContext {
    /// One of them outgrows the instruction cache, and calls are its remedy.
    bool IsLarge = false;
    /// The fewest registers that their launch bounds leave; 0 for no kernel.
    unsigned Registers = 0;
  };

  /// For a client that has no analyses. Every block then runs once.
  InlineFacts() = default;
  LLVM_ABI InlineFacts(const Module &M, FunctionAnalysisManager &FAM,
                       InlineStage Stage);

  const InlineStage &getStage() const { return Stage; }
  /// Whether the module's code will go through a device linker.
  bool isLinked() const { return IsLinked; }
  /// Whether a link will optimize it again.
  LLVM_ABI bool isBeforeLTO() const;
  /// Null without analyses, or if the target is no GPU.
  const GPUTargetInfo *getTarget() const { return Target ? &*Target : nullptr; }
  template <typename AnalysisT> auto &getAnalysis(const Function &F) const {
    assert(FAM && "This client has no analyses");
    return FAM->getResult<AnalysisT>(const_cast<Function &>(F));
  }
  /// Only as findKernelContexts() left it. The inliner works from the leaves
  /// up, so that has to come before it.
  KernelContext getContext(const Function &F) { return get(F).Context; }
  LLVM_ABI void findKernelContexts(const Module &M);

  /// \name Sizes
  /// @{
  LLVM_ABI Size getSize(const Function &F);
  /// Like getSize, but may return more than the truth if that leaves
  /// \p Measure no greater than \p Enough. This spares measuring a caller again
  /// after each call that is inlined into it.
  LLVM_ABI uint64_t getSizeBound(const Function &F, uint64_t Size::*Measure,
                                 uint64_t Enough);
  /// What one more copy of \p F costs, in instructions.
  LLVM_ABI uint64_t getCopyCost(const Function &F);
  /// The instructions that \p F had when it was first seen.
  LLVM_ABI uint64_t getOriginalSize(const Function &F);
  /// The instructions inlined into \p F that no limit applied to.
  uint64_t getExemptGrowth(const Function &F) { return get(F).ExemptGrowth; }
  /// @}

  /// \name Summaries
  /// Those of the caller at hand do not follow each call that is inlined.
  /// @{
  LLVM_ABI const gpu::BodySummary &getSummary(const Function &F);
  /// Of a local or a parameter. Valid until the next change to its function.
  LLVM_ABI const gpu::PointerSummary &getSummary(const Value &Pointer);
  /// Null if it has not been made yet.
  LLVM_ABI const gpu::PointerSummary *findSummary(gpu::PointerRoot Root);
  LLVM_ABI gpu::RegisterEstimate getRegisters(const Function &F);
  /// How often \p I runs for each call of its function.
  LLVM_ABI double getFrequency(const Instruction &I);
  /// @}

  /// \name Calls
  /// @{
  /// Whether \p F is on a cycle of direct calls, or ever was.
  LLVM_ABI bool isRecursive(const Function &F);
  /// Whether \p F is dropped once nothing uses it.
  LLVM_ABI bool isRemovable(const Function &F) const;
  /// The uses that \p F had before the inliner came to any of its callers.
  LLVM_ABI unsigned getCalls(const Function &F);
  /// The calls to \p Callee that \p Caller has now, but for noinline ones.
  LLVM_ABI unsigned getCalls(const Function &Caller, const Function &Callee);
  /// The call whose inlining would leave \p F dead. There is none if other
  /// functions have called \p F, as their order would then decide.
  LLVM_ABI const CallBase *getLastCall(const Function &F);
  /// Whether a later link may put another definition in place of \p F.
  LLVM_ABI bool mayBeSwapped(const Function &F) const;
  /// Whether another file may count on this one to define \p F: a compiler that
  /// leaves a call to a template also leaves its instance.
  LLVM_ABI bool mayBeUsedElsewhere(const Function &F) const;
  /// Makes such an \p F outlive its calls, which are still judged as before.
  LLVM_ABI void keepDefinition(Function &F);
  /// @}

  /// \name Changes
  /// @{
  /// Brings the summaries up to date with what was inlined into other callers.
  LLVM_ABI void enterCaller(const Function &Caller);
  LLVM_ABI void recordInlining(const Function &Caller, const Function &Callee,
                               bool IsExempt);
  /// Drops what is known of the body of \p F, which another pass may change.
  LLVM_ABI void forgetBody(const Function &F);
  /// @}

private:
  /// What a change to the function, or to one below it, makes untrue.
  struct Summaries {
    gpu::BodySummary Body;
    DenseMap<gpu::PointerRoot, std::unique_ptr<gpu::PointerSummary>> Pointers{};
    /// The locals that are cheap enough to summarize anew after each inlining.
    SmallVector<gpu::PointerRoot, 4> Transient = {};
    std::optional<gpu::RegisterEstimate> Registers = {};
  };

  struct FunctionFacts {
    std::optional<Size> Measured;
    /// At least what was inlined since Measured.
    Size Unmeasured;
    std::optional<uint64_t> OriginalSize;
    uint64_t ExemptGrowth = 0;
    std::optional<unsigned> Calls;
    KernelContext Context;
    bool HasSeveralCallers = false;
    bool IsRecursive = false;
    bool IsKept = false;
    /// Its last call is gone, but the inliner may keep its body for a while.
    bool IsDead = false;
    std::unique_ptr<Summaries> Summary;
  };

  struct KeepKeyOnRAUW : ValueMapConfig<const Value *> {
    enum { FollowRAUW = false };
  };

  LLVM_ABI FunctionFacts &get(const Function &F);
  FunctionFacts *find(const Function &F) const;
  Summaries &summarize(const Function &Root);
  bool isLive(const Use &U) const;

  FunctionAnalysisManager *FAM = nullptr;
  InlineStage Stage;
  std::optional<GPUTargetInfo> Target;
  bool IsLinked = false;
  /// The caller whose summaries lag behind its body.
  WeakVH Changed;
  ValueMap<const Value *, std::unique_ptr<FunctionFacts>, KeepKeyOnRAUW>
      Functions{/*NumInitBuckets=*/0U};
};

} // namespace llvm

#endif // LLVM_ANALYSIS_INLINEFACTS_H
