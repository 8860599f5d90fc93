//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What Debian's archives take from its glibc, and 2.28 lacks.
///
//===----------------------------------------------------------------------===//

#include <cstdint>
#include <cstdlib>
#include <malloc.h>
#include <unistd.h>

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" {
/// Zero is always safe: it makes libstdc++ count references atomically.
char __libc_single_threaded = 0;

uint32_t arc4random() noexcept {
  uint32_t Value;
  if (getentropy(&Value, sizeof(Value)))
    abort();
  return Value;
}

/// LLVM reads one field, for -ftime-report. It wraps at 4 GiB.
struct mallinfo2 mallinfo2() noexcept {
  struct mallinfo2 Info = {};
#pragma clang diagnostic ignored "-Wdeprecated-declarations"
  Info.uordblks = static_cast<unsigned>(mallinfo().uordblks);
  return Info;
}
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)
