//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Stands in for libomptarget's JIT, which would hold a second copy of LLVM.
///
//===----------------------------------------------------------------------===//

#include "JIT.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;
using namespace llvm::omp::target;

JITEngine::JITEngine(Triple::ArchType) {}

Expected<std::unique_ptr<MemoryBuffer>>
JITEngine::process(StringRef, plugin::GenericDeviceTy &) {
  return createStringError(
      "this libomptarget has no JIT; link without -fopenmp-target-jit");
}
