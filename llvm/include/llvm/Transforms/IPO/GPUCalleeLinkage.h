//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// In code for linking, ptxas allocates the registers of a callee by its
/// linkage (see GPUTargetInfo::LinkageSetsRegisters):
///
/// - A local callee whose address is not taken is held to the tightest launch
///   bounds of the kernels that reach it. If any other callee needs more
///   registers than those leave, that is an error.
/// - A caller keeps its values clear of all the registers of a callee that is
///   not weak, so that their counts add up.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TRANSFORMS_IPO_GPUCALLEELINKAGE_H
#define LLVM_TRANSFORMS_IPO_GPUCALLEELINKAGE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Compiler.h"

namespace llvm {

class Function;
class InlineFacts;
class Module;

namespace gpu {

/// Gives the kernels with each limit on registers local callees of their own.
/// Elsewhere, makes \p Copies, the local versions of weak functions, weak
/// again. Returns whether it has changed anything.
LLVM_ABI bool chooseCalleeLinkage(Module &M, ArrayRef<Function *> Copies,
                                  InlineFacts &Facts);

} // namespace gpu
} // namespace llvm

#endif // LLVM_TRANSFORMS_IPO_GPUCALLEELINKAGE_H
