// REQUIRES: clang, stock
// RUN: %stock/clang %hip -S %s -o - | FileCheck %S/Inputs/calls.txt --check-prefix=STOCK
// RUN: clang %hip -S %s -o - | FileCheck %S/Inputs/calls.txt --check-prefix=OURS
// RUN: %stock/clang %cuda -S %s -o - | FileCheck %S/Inputs/calls.txt --check-prefix=STOCK
// RUN: clang %cuda -S %s -o - | FileCheck %S/Inputs/calls.txt --check-prefix=OURS
// RUN: clang %hip -S %s -o /dev/null -Rpass=inline -mllvm -amdgpu-inline-arg-alloca-cost=777 2>&1 | FileCheck %S/Inputs/calls.txt --check-prefix=KNOB
// RUN: clang %cuda -S %s -o /dev/null -Rpass=inline -mllvm -nvptx-inline-arg-alloca-cost=777 2>&1 | FileCheck %S/Inputs/calls.txt --check-prefix=KNOB

#define DEVICE __attribute__((device))
#include "Inputs/check.h"

__attribute__((global)) void kernel(int *data) { CHECK_RANGE(data); }
