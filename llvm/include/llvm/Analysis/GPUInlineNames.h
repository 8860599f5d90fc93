//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Names for functions and locals that their author would recognize.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_ANALYSIS_GPUINLINENAMES_H
#define LLVM_ANALYSIS_GPUINLINENAMES_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Compiler.h"
#include <string>

namespace llvm {

class AllocaInst;
class Function;

/// The symbol that the front end gave \p F, before passes added suffixes.
LLVM_ABI StringRef getOriginalSymbol(const Function &F);

/// The demangled name of \p F, without parameters or template arguments.
LLVM_ABI std::string getShortName(const Function &F);

/// The names of \p Kernels with their template arguments, and with as much more
/// as it takes to tell them apart.
LLVM_ABI SmallVector<std::string, 0>
getDistinctNames(ArrayRef<Function *> Kernels);

/// The variable's name in quotes, or else its type and where it is declared.
LLVM_ABI std::string getLocalName(const AllocaInst &Local);

} // namespace llvm

#endif // LLVM_ANALYSIS_GPUINLINENAMES_H
