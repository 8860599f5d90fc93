//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Cuts the memory behind a pointer into pieces that registers can carry.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_ANALYSIS_GPUMEMORYPIECES_H
#define LLVM_ANALYSIS_GPUMEMORYPIECES_H

#include "llvm/Support/Compiler.h"
#include <cstdint>
#include <map>

namespace llvm {

class LLVMContext;
class Type;

namespace gpu {

struct Piece {
  uint64_t Bytes = 0;
  /// An integer of 8 to 64 bits, a float, a double or a pointer. Every calling
  /// convention carries those unchanged.
  Type *Ty = nullptr;
  bool IsRead = false;
  bool IsWritten = false;
  bool IsAlwaysWritten = false;
  /// It is copied as bytes, of which some may be poison while others are not.
  bool IsBytewise = false;
  /// The bytes of the widest integer that it is read in. InstCombine copies a
  /// small struct as one integer, though a field may be poison.
  uint64_t IntegerBytes = 0;

  /// Whether a callee needs the value that the piece had before the call.
  bool isInput() const { return IsRead || !IsAlwaysWritten; }
};

/// No access covers only a part of a piece. So poison in a piece would have
/// spoilt every load of it, and spreads no further by being passed whole.
class MemoryPieces {
public:
  /// Adds an access of \p Access.Bytes, whose type is null if it has none.
  LLVM_ABI void add(uint64_t Offset, Piece Access);

  /// Gives a type to the pieces that have none, and cuts them to fit it.
  LLVM_ABI void assignTypes(LLVMContext &Context);

  /// Whether the range may be partly poison, as it is not written as one value.
  LLVM_ABI bool isWrittenInParts(uint64_t Offset, uint64_t Bytes) const;

  /// The bytes that go to a callee and come back, in whole registers.
  LLVM_ABI uint64_t getInputBytes() const;
  LLVM_ABI uint64_t getOutputBytes() const;

  /// By offset.
  auto begin() const { return Pieces.begin(); }
  auto end() const { return Pieces.end(); }

private:
  void cutAt(uint64_t Offset);

  std::map<uint64_t, Piece> Pieces;
};

} // namespace gpu
} // namespace llvm

#endif // LLVM_ANALYSIS_GPUMEMORYPIECES_H
