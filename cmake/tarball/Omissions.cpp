//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Keeps Z3, libcurl and, with lld's other formats, libxml2 out of the link.
///
//===----------------------------------------------------------------------===//

#include "lld/Common/Driver.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/Debuginfod/BuildIDFetcher.h"
#include "llvm/Debuginfod/Debuginfod.h"
#include "llvm/Debuginfod/HTTPClient.h"
#include "llvm/Support/ErrorHandling.h"
#include "llvm/Support/SMTAPI.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

SMTSolverRef llvm::CreateZ3Solver() {
  reportFatalUsageError("this toolchain has no Z3");
}

void SMTExpr::dump() const { print(errs()); }
void SMTSolver::dump() const { print(errs()); }
void SMTSolverStatistics::dump() const { print(errs()); }
void SMTSort::dump() const { print(errs()); }

void HTTPClient::initialize() {}
bool llvm::canUseDebuginfod() { return false; }
std::optional<std::string>
DebuginfodFetcher::fetch(ArrayRef<uint8_t> BuildID) const {
  return BuildIDFetcher::fetch(BuildID);
}

#define OMIT_FORMAT(Format)                                                    \
  LLD_HAS_DRIVER(Format)                                                       \
  namespace lld::Format {                                                      \
  bool link(ArrayRef<const char *>, raw_ostream &, raw_ostream &Errors, bool,  \
            bool) {                                                            \
    Errors << "error: this lld links only ELF\n";                              \
    return false;                                                              \
  }                                                                            \
  }
OMIT_FORMAT(coff)
OMIT_FORMAT(macho)
OMIT_FORMAT(mingw)
OMIT_FORMAT(wasm)
