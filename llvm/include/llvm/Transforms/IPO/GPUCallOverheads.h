//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Removes the copies and saves around calls that need no new callee. Each
/// function returns whether it has changed anything.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_TRANSFORMS_IPO_GPUCALLOVERHEADS_H
#define LLVM_TRANSFORMS_IPO_GPUCALLOVERHEADS_H

#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/Support/Compiler.h"

namespace llvm {

class Function;
class InlineFacts;

namespace gpu {

/// Hands callees the address of a parameter in place of that of its copy.
LLVM_ABI bool forwardKernelParameters(Function &Kernel, InlineFacts &Facts);

/// Tells a back end that would make the copy (NVPTX) that none is needed.
LLVM_ABI bool markReadOnlyParameters(Function &Kernel, InlineFacts &Facts);

/// Interprocedural register allocation lets a local function clobber what its
/// callers do not use, but not if any call to it is marked `tail`. Callers go
/// first, and join \p Spared.
LLVM_ABI bool spareSavedRegisters(Function &F, InlineFacts &Facts,
                                  SmallPtrSetImpl<const Function *> &Spared);

} // namespace gpu
} // namespace llvm

#endif // LLVM_TRANSFORMS_IPO_GPUCALLOVERHEADS_H
