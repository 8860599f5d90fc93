//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Runs the tool that the program's name stands for. LLVM's own llvm-driver
/// cannot hold opt, llc or the offload tools, whose options clash. Here the
/// linker sets each tool's static initializers aside, and only one set runs.
///
//===----------------------------------------------------------------------===//

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/LLVMDriver.h"
#include "llvm/Support/Path.h"

using namespace llvm;

using Initializer = void (*)();
using DriverMain = int(int, char **, const ToolContext &);
using PlainMain = int(int, char **);
using ConstMain = int(int, const char **);

static int run(DriverMain *Main, int Argc, char **Argv) {
  InitLLVM Init(Argc, Argv);
  return Main(Argc, Argv, {Argv[0], nullptr, false});
}

static int run(PlainMain *Main, int Argc, char **Argv) {
  return Main(Argc, Argv);
}

static int run(ConstMain *Main, int Argc, char **Argv) {
  return Main(Argc, const_cast<const char **>(Argv));
}

#define TOOL(Id, Signature, ...)                                               \
  Signature Id##_main;                                                         \
  extern "C" const Initializer Id##_begin[], Id##_end[];
#include "Tools.def"
#undef TOOL

static int runTool(StringRef Name, int Argc, char **Argv) {
#define TOOL(Id, Signature, ...)                                               \
  if (is_contained({__VA_ARGS__}, Name)) {                                     \
    for (Initializer Initialize : ArrayRef(Id##_begin, Id##_end))              \
      Initialize();                                                            \
    return run(Id##_main, Argc, Argv);                                         \
  }
#include "Tools.def"
  // The name is that of a user's link, such as cc or ld.
  return runTool(Name == "ld" ? "ld.lld" : "clang", Argc, Argv);
}

int main(int Argc, char **Argv) {
  return runTool(sys::path::filename(Argv[0]), Argc, Argv);
}
