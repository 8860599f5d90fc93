//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "llvm/Analysis/GPUMemoryPieces.h"
#include "llvm/Analysis/GPUBodySummary.h"
#include "llvm/IR/DerivedTypes.h"

using namespace llvm;
using namespace llvm::gpu;

/// Not half, which gfx7 passes as a float, nor an odd integer, which PTX widens
/// to a type that older GPUs lack.
static bool isCarried(const Type &Ty) {
  return Ty.isPointerTy() || Ty.isFloatTy() || Ty.isDoubleTy() ||
         (Ty.isIntegerTy() &&
          is_contained({8U, 16U, 32U, 64U}, Ty.getIntegerBitWidth()));
}

void MemoryPieces::cutAt(uint64_t Offset) {
  auto After = Pieces.lower_bound(Offset);
  if (After == Pieces.begin())
    return;
  auto &[Start, Front] = *std::prev(After);
  if (Start + Front.Bytes <= Offset)
    return;
  Front.Ty = nullptr;
  Piece Back = Front;
  Front.Bytes = Offset - Start;
  Back.Bytes -= Front.Bytes;
  Pieces.emplace_hint(After, Offset, Back);
}

void MemoryPieces::add(uint64_t Offset, Piece Access) {
  if (Access.IsRead && Access.Ty && Access.Ty->isIntegerTy())
    Access.IntegerBytes = std::max(Access.IntegerBytes, Access.Bytes);
  uint64_t End = Offset + Access.Bytes;
  cutAt(Offset);
  cutAt(End);
  for (auto It = Pieces.lower_bound(Offset); Offset != End; ++It) {
    uint64_t Next = It == Pieces.end() ? End : std::min(It->first, End);
    if (Next != Offset)
      It = Pieces.emplace_hint(It, Offset, Piece{Next - Offset});
    Piece &P = It->second;
    P.IsRead |= Access.IsRead;
    P.IsWritten |= Access.IsWritten;
    P.IsAlwaysWritten |= Access.IsAlwaysWritten;
    P.IsBytewise |= Access.IsBytewise;
    P.IntegerBytes = std::max(P.IntegerBytes, Access.IntegerBytes);
    // A pointer that travels as an integer loses its address space.
    if (P.Bytes == Access.Bytes && Access.Ty && isCarried(*Access.Ty) &&
        (!P.Ty || Access.Ty->isPointerTy()))
      P.Ty = Access.Ty;
    Offset += P.Bytes;
    assert(Offset <= End && "The access ends inside a piece");
  }
}

void MemoryPieces::assignTypes(LLVMContext &Context) {
  for (auto &[Offset, P] : Pieces) {
    if (P.Ty)
      continue;
    cutAt(Offset +
          MinAlign(Offset, bit_floor(std::min(P.Bytes, RegisterBytes))));
    P.Ty = Type::getIntNTy(Context, 8 * P.Bytes);
  }
}

bool MemoryPieces::isWrittenInParts(uint64_t Offset, uint64_t Bytes) const {
  for (auto It = Pieces.lower_bound(Offset + Bytes); It != Pieces.begin();) {
    const auto &[Start, P] = *--It;
    if (Start + P.Bytes <= Offset)
      break;
    if (P.IsWritten &&
        (P.IsBytewise || Start > Offset || Start + P.Bytes < Offset + Bytes))
      return true;
  }
  return false;
}

uint64_t MemoryPieces::getInputBytes() const {
  uint64_t Bytes = 0;
  for (const Piece &P : make_second_range(Pieces))
    Bytes += P.isInput() ? alignTo(P.Bytes, RegisterBytes) : 0;
  return Bytes;
}

uint64_t MemoryPieces::getOutputBytes() const {
  uint64_t Bytes = 0;
  for (const Piece &P : make_second_range(Pieces))
    Bytes += P.IsWritten ? alignTo(P.Bytes, RegisterBytes) : 0;
  return Bytes;
}
