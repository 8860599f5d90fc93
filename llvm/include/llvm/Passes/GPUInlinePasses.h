//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Adds the passes that go with the GPU inlining model to a target's pipelines.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_PASSES_GPUINLINEPASSES_H
#define LLVM_PASSES_GPUINLINEPASSES_H

#include "llvm/Support/Compiler.h"

namespace llvm {

class GPUInlineOptions;
class PassBuilder;

LLVM_ABI void registerGPUInlinePasses(PassBuilder &PB,
                                      const GPUInlineOptions &Options);

} // namespace llvm

#endif // LLVM_PASSES_GPUINLINEPASSES_H
