//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Adds a line to the --version of each tool of the quick build. LLVM's
/// vendor strings would do, but they also end up in every object file.
///
//===----------------------------------------------------------------------===//

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/ManagedStatic.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

static void printNote(raw_ostream &OS) {
  OS << "Patched with llvm-gpu-inline " REVISION "\n";
}

namespace {
struct NoteAtShutdown {
  ~NoteAtShutdown() { printNote(outs()); }
};
} // namespace

/// opt and llc use LLVM's option parser, which exits at once. clang and lld
/// print their own text, and call llvm_shutdown on every way out.
[[gnu::constructor]] static void addNote(int Argc, char **Argv) {
  if (!is_contained(ArrayRef(Argv, Argc), StringRef("--version")))
    return;
  cl::AddExtraVersionPrinter(printNote);
  // The stream must outlive the note.
  outs();
  static ManagedStatic<NoteAtShutdown> Note;
  *Note;
}
