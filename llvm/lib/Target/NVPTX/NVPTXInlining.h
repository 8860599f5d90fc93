//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_NVPTX_NVPTXINLINING_H
#define LLVM_LIB_TARGET_NVPTX_NVPTXINLINING_H

namespace llvm {

class PassBuilder;

void registerNVPTXInlinePasses(PassBuilder &PB);

} // namespace llvm

#endif // LLVM_LIB_TARGET_NVPTX_NVPTXINLINING_H
