// After LTO, an NVPTX function keeps its symbol only if something can name it.
// REQUIRES: nvptx-registered-target

// DEFINE: %{compile} = %clang_cc1 -triple nvptx64-nvidia-cuda -emit-llvm-bc %s
// DEFINE: %{link} = clang-nvlink-wrapper -arch sm_52 --lto-emit-asm -o %t.ptx
// DEFINE: %{check} = FileCheck %s --input-file=%t.ptx
// RUN: %{compile} -O1 -DKERNEL -o %t.kernel.o
// RUN: %{compile} -O1 -o %t.library.o

// RUN: %{link} %t.kernel.o %t.library.o
// RUN: %{check} --implicit-check-not=helper

// -u names it. A later link may, and so may the users of a library.
// RUN: %{link} %t.kernel.o %t.library.o -u helper
// RUN: %{check} --check-prefix=NAMED
// RUN: %{link} %t.kernel.o %t.library.o -r
// RUN: %{check} --check-prefix=NAMED
// RUN: %{link} %t.library.o
// RUN: %{check} --check-prefix=NAMED
// NAMED: .visible .func helper(

extern "C" {
void helper(int *P);

#ifdef KERNEL
// CHECK-DAG: .visible .entry kernel(
[[clang::device_kernel]] void kernel(int *P) { helper(P); }
#else
void helper(int *P) { *P = 1; }
// CHECK-DAG: .visible .func exported(
[[gnu::visibility("protected")]] void exported() {}
#endif
}
