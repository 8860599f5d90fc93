// At link time, an NVPTX function keeps its symbol only if something can still name it.
// REQUIRES: clang, ptxas
// DEFINE: %{clang} = clang --target=nvptx64-nvidia-cuda -march=sm_80 -nogpulib -O3
// RUN: %{clang} -flto -c %s -DKERNEL -o %t.kernel.o
// RUN: %{clang} -flto -c %s -DLIBRARY -o %t.library.o
// RUN: %{clang} -c %s -DOBJECT -o %t.device.o
// RUN: clang -c %s -DOBJECT -o %t.host.o
// DEFINE: %{link} = clang-nvlink-wrapper -arch sm_80 --lto-emit-asm -o %t.ptx %t.library.o
// DEFINE: %{check} = FileCheck %s --implicit-check-not=.visible --input-file=%t.ptx

// RUN: %{link} %t.kernel.o && %{check} --check-prefixes=KEPT,KERNEL --implicit-check-not=called_once
// RUN: %{link} %t.kernel.o -u wanted && %{check} --check-prefixes=KEPT,KERNEL,WANTED
// RUN: %{link} %t.kernel.o %t.device.o && %{check} --check-prefixes=KEPT,KERNEL,WANTED

// With its own assertions on, LLVM cannot write NVPTX bitcode that has assembly outside a function.
// RUN: %if quick-build %{ %{clang} -flto -c %s -DFILE_ASM -o %t.asm.o %}
// RUN: %if quick-build %{ %{link} %t.kernel.o %t.asm.o && %{check} --check-prefixes=KEPT,KERNEL,FILE-ASM %}

// A later link, a host object and a library's users may call anything.
// RUN: %{link} %t.kernel.o -r && grep "visible .func.* called_once" %t.ptx
// RUN: %{link} %t.kernel.o %t.host.o && grep "visible .func.* called_once" %t.ptx
// RUN: %{link} && grep "visible .func.* called_once" %t.ptx

extern "C" {
void called_once(int *p);
void wanted(int *p);

#ifdef KERNEL
// This is not the variable of the same name.
[[gnu::used]] static void namesake() asm("variable");
static void namesake() {}
// KERNEL-DAG: .visible .entry kernel(
[[clang::device_kernel]] void kernel(int *p) {
  called_once(p);
  asm volatile("call.uni in_asm, ();");
}
#endif

#ifdef LIBRARY
// KEPT-DAG: .visible .global {{.*}} variable
int variable = 1;
void called_once(int *p) { *p = 1; }
// WANTED-DAG: .visible .func wanted(
void wanted(int *p) { *p = 2; }
// KEPT-DAG: .visible .func in_asm(
void in_asm() {}
// KEPT-DAG: .visible .func exported(
[[gnu::visibility("protected")]] void exported() {}
// KEPT-DAG: .visible .func marked_used{{$}}
// KEPT-DAG: .visible .func marked_used(
[[gnu::used]] void marked_used() {}
#endif

#ifdef FILE_ASM
// FILE-ASM-DAG: .visible .func in_file_asm(
void in_file_asm() {}
asm(".func from_asm() { call.uni in_file_asm, (); ret; }");
#endif

#ifdef OBJECT
void from_object(int *p) { wanted(p); }
#endif
}
