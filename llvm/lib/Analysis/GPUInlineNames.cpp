//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "llvm/Analysis/GPUInlineNames.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Support/Path.h"
#include <cstdlib>

using namespace llvm;

StringRef llvm::getOriginalSymbol(const Function &F) {
  StringRef Name = F.getName();
  for (StringRef Suffix :
       {".specialized", "$specialized", ".internalized", ".llvm.", ".__uniq"})
    Name = Name.substr(0, Name.find(Suffix));
  // Linking numbers the local functions whose names clash.
  auto [Stem, Number] = Name.rsplit('.');
  return F.hasLocalLinkage() && all_of(Number, isDigit) ? Stem : Name;
}

static std::string dropTemplateArguments(StringRef Name) {
  std::string Result;
  unsigned Depth = 0;
  for (char C : Name) {
    bool IsOperator = StringRef(Result).rtrim("<").ends_with("operator");
    if (C == '<' && !IsOperator)
      ++Depth;
    else if (C == '>' && Depth)
      --Depth;
    else if (!Depth)
      Result += C;
  }
  return Result;
}

static std::string getNameWithoutParameters(const Function &F) {
  std::string Symbol = getOriginalSymbol(F).str();
  ItaniumPartialDemangler Demangler;
  if (Demangler.partialDemangle(Symbol.c_str()) || !Demangler.isFunction())
    return Symbol;
  std::unique_ptr<char, decltype(&std::free)> Name(
      Demangler.getFunctionName(nullptr, nullptr), std::free);
  return Name.get();
}

std::string llvm::getShortName(const Function &F) {
  return dropTemplateArguments(getNameWithoutParameters(F));
}

SmallVector<std::string, 0>
llvm::getDistinctNames(ArrayRef<Function *> Kernels) {
  auto Names = map_to_vector<0>(
      Kernels, [](const Function *F) { return getNameWithoutParameters(*F); });
  // Overloads need their parameters, and static kernels of two files more
  // still.
  for (bool Demangles : {true, false}) {
    StringMap<unsigned> Counts;
    for (const std::string &Name : Names)
      ++Counts[Name];
    for (auto [Name, F] : zip_equal(Names, Kernels))
      if (Counts[Name] > 1)
        Name = Demangles ? demangle(getOriginalSymbol(*F)) : F->getName().str();
  }
  return Names;
}

static StringRef getVariableName(const AllocaInst &Local) {
  auto *Address = const_cast<AllocaInst *>(&Local);
  SmallVector<DbgVariableRecord *> Records =
      at::getDVRAssignmentMarkers(Address);
  append_range(Records, findDVRDeclares(Address));
  if (!Records.empty())
    return Records.front()->getVariable()->getName();
  // Inlining and SROA add suffixes.
  return Local.getName().split('.').first;
}

static std::string describeType(Type *Ty) {
  if (auto *Array = dyn_cast<ArrayType>(Ty))
    return describeType(Array->getElementType()) + "[" +
           utostr(Array->getNumElements()) + "]";
  if (auto *Struct = dyn_cast<StructType>(Ty)) {
    // Clang writes struct.NAME, and sometimes a number after it.
    StringRef Name = Struct->hasName() ? Struct->getName() : "";
    Name = Name.split('.').second.split('.').first;
    return Name.empty() ? "struct" : dropTemplateArguments(Name);
  }
  std::string Name;
  raw_string_ostream(Name) << *Ty;
  return Name;
}

std::string llvm::getLocalName(const AllocaInst &Local) {
  if (StringRef Name = getVariableName(Local); !Name.empty())
    return "'" + Name.str() + "'";
  std::string Name = describeType(Local.getAllocatedType());
  for (const User *U : Local.users()) {
    const auto *Start = dyn_cast<IntrinsicInst>(U);
    if (Start && Start->getIntrinsicID() == Intrinsic::lifetime_start)
      if (const DebugLoc &Loc = Start->getDebugLoc(); Loc && Loc.getLine())
        return Name + " at " + sys::path::filename(Loc->getFilename()).str() +
               ":" + utostr(Loc.getLine());
  }
  return Name;
}
