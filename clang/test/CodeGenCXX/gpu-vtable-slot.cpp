// In optimized GPU code, a virtual call names the slot that it reads, and a
// vtable the types that have an address point in it.

// DEFINE: %{ir} = %clang_cc1 -emit-llvm -disable-llvm-passes -o - %s
// RUN: %{ir} -O1 -triple amdgcn-amd-amdhsa | FileCheck %s
// RUN: %{ir} -O1 -triple nvptx64 | FileCheck %s

// RUN: %{ir} -O0 -triple amdgcn-amd-amdhsa | FileCheck %s --check-prefix=NONE
// RUN: %{ir} -O1 -triple x86_64-linux-gnu | FileCheck %s --check-prefix=NONE
// RUN: %{ir} -O1 -triple spirv64 | FileCheck %s --check-prefix=NONE
// NONE-NOT: {{!type|!vtable.slot}}

// CHECK: @_ZTV5Shape = {{.*}} align 8, !type ![[POINT:[0-9]+]]
struct Shape {
  virtual int corners();
  virtual int area();
};
int Shape::corners() { return 0; }

// CHECK-LABEL: define {{.*}} @_Z7measureR5Shape(
// CHECK: call {{.*}} !vtable.slot ![[SLOT:[0-9]+]]
int measure(Shape &S) { return S.area(); }

// CHECK-DAG: ![[POINT]] = !{i64 16, !"_ZTS5Shape"}
// CHECK-DAG: ![[SLOT]] = !{i64 8, !"_ZTS5Shape",
