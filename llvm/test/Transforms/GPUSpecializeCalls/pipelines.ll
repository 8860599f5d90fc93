; Where the pass runs, and what it says. The module has one use for each rewrite.

; REQUIRES: amdgpu-registered-target, nvptx-registered-target
; DEFINE: %{opt} = opt -mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a -pass-remarks=gpu-specialize
; DEFINE: %{remarks} = %{opt} -disable-output %s 2>&1

; Each rewrite has a remark, and a name in remark files.
; RUN: %{remarks} -passes=gpu-specialize-calls | FileCheck %s --check-prefixes=VALUE,CONSTANT,SPACE,PARAMETER,UNIFORM,SAVED
; RUN: %{opt} -disable-output %s -passes=gpu-specialize-calls -pass-remarks-output=- | FileCheck %s --check-prefix=YAML
; VALUE-DAG: 'squares' takes argument 1 by value in 2 of its calls
; CONSTANT-DAG: 'scales' takes argument 2 as a constant in 1 of its calls
; SPACE-DAG: 'scales' takes argument 1 with its address space in 1 of its calls
; PARAMETER-DAG: the callees of 'kernel' read its parameter 1 in place
; UNIFORM-DAG: 'looks_up' takes argument 1 as a uniform value in 1 of its calls
; SAVED-DAG: 'squares' need not save registers for its callers
; YAML-DAG: Name: ByValue
; YAML-DAG: Name: Constant
; YAML-DAG: Name: AddressSpace
; YAML-DAG: Name: KernelParameter
; YAML-DAG: Name: Uniform
; YAML-DAG: Name: NoSavedRegisters

; Turning one off leaves the others.
; DEFINE: %{without} = %{remarks} -passes=gpu-specialize-calls -amdgpu-inline-no-rewrite
; RUN: %{without}=constants | FileCheck %s --check-prefixes=VALUE,SPACE,PARAMETER,UNIFORM,SAVED
; RUN: %{without}=address-spaces | FileCheck %s --check-prefixes=VALUE,CONSTANT,PARAMETER,SAVED
; RUN: %{without}=kernel-parameters | FileCheck %s --check-prefixes=VALUE,CONSTANT,SPACE,SAVED
; RUN: %{without}=uniform | FileCheck %s --check-prefixes=VALUE,CONSTANT,SPACE,PARAMETER,SAVED
; RUN: %{without}=saved-registers | FileCheck %s --check-prefixes=VALUE,CONSTANT,SPACE,PARAMETER,UNIFORM
; RUN: %{without}=constants,address-spaces,kernel-parameters,uniform,saved-registers -amdgpu-inline-max-by-value=0 | count 0
; RUN: not %{without}=everything | FileCheck %s --check-prefix=TYPO
; TYPO: Cannot find option named 'everything'

; It is in the pipelines that optimize for speed. With LTO it waits for the link.
; RUN: %{remarks} -passes='default<O1>' | FileCheck %s --check-prefix=VALUE
; RUN: %{remarks} -passes='default<O3>' | FileCheck %s --check-prefixes=VALUE,SPACE,PARAMETER,UNIFORM,SAVED
; RUN: %{remarks} -passes='lto<O2>' | FileCheck %s --check-prefix=VALUE
; RUN: %{remarks} -passes='thinlto<O2>' | FileCheck %s --check-prefix=VALUE
; RUN: %{remarks} -passes='lto-pre-link<O2>' | count 0
; RUN: %{remarks} -passes='thinlto-pre-link<O2>' | count 0
; RUN: %{remarks} -passes='default<O0>' | count 0
; RUN: %{remarks} -passes='lto<O0>' | count 0
; RUN: %{remarks} -passes='lto<O1>' | count 0

; RUN: sed -e s/amdgpu_kernel/ptx_kernel/ -e s/amdgcn.workitem.id/nvvm.read.ptx.sreg.tid/ %s > %t.nvptx.ll
; DEFINE: %{nvptx} = opt -mtriple=nvptx64-nvidia-cuda -pass-remarks=gpu-specialize -disable-output %t.nvptx.ll 2>&1
; RUN: %{nvptx} -passes='default<O2>' | FileCheck %s --check-prefixes=VALUE,SPACE
; RUN: %{nvptx} -passes='lto<O2>' | FileCheck %s --check-prefix=VALUE
; RUN: %{nvptx} -passes='lto-pre-link<O2>' | count 0
; RUN: %{nvptx} -passes='default<O0>' | count 0

; No call is rewritten in code that is to be small, which gains no function.
; RUN: sed 's/norecurse/& optsize/' %s | %{opt} -S -passes=gpu-specialize-calls | FileCheck %s --check-prefix=SMALL
; RUN: sed 's/norecurse/& minsize/' %s | %{opt} -S -passes=gpu-specialize-calls | FileCheck %s --check-prefix=SMALL
; RUN: sed '/^define amdgpu/s/norecurse/& optsize/' %s | %{opt} -S -passes=gpu-specialize-calls | FileCheck %s --check-prefix=SMALL
; SMALL-NOT: specialized
; SMALL: define internal void @squares(ptr addrspace(5) %p)
; SMALL-NOT: specialized

; Debug info stays valid, with a subprogram for each version. A debugger is told
; not to call one whose signature has changed.
; RUN: %{opt} -S %s -passes=debugify,gpu-specialize-calls -verify-each | FileCheck %s --check-prefix=DEBUG
; DEBUG: define internal void @scales.specialized({{.*}} !dbg [[COPY:![0-9]+]] {
; DEBUG: define void @scales({{.*}} !dbg [[ORIGINAL:![0-9]+]] {
; DEBUG: call { i32 } @squares({{.*}}, !dbg
; DEBUG-DAG: [[COPY]] = distinct !DISubprogram(name: "scales",{{.*}} type: [[CHANGED:![0-9]+]],
; DEBUG-DAG: [[CHANGED]] = !DISubroutineType(cc: DW_CC_nocall,
; DEBUG-DAG: [[ORIGINAL]] = distinct !DISubprogram(name: "scales",{{.*}} type: [[KEPT:![0-9]+]],
; DEBUG-DAG: [[KEPT]] = !DISubroutineType(types:

define internal void @squares(ptr addrspace(5) %p) noinline norecurse {
  %x = load i32, ptr addrspace(5) %p
  %y = mul i32 %x, %x
  store i32 %y, ptr addrspace(5) %p
  ret void
}

define void @scales(ptr %p, i32 %factor, i1 %slow) noinline norecurse {
  %buffer = alloca i32, addrspace(5)
  %x = load i32, ptr %p
  %y = mul i32 %x, %factor
  store i32 %y, ptr %p
  br i1 %slow, label %then, label %done
then:
  store volatile i32 %y, ptr addrspace(5) %buffer
  br label %done
done:
  ret void
}

define internal i32 @looks_up(ptr %p, i32 %i) noinline norecurse {
  %at = getelementptr i32, ptr %p, i32 %i
  %x = load i32, ptr %at
  ret i32 %x
}

define amdgpu_kernel void @kernel(ptr addrspace(4) byref([64 x i32]) align 4 %in, ptr addrspace(3) %shared) norecurse {
  %copy = alloca [64 x i32], addrspace(5)
  %a = alloca i32, addrspace(5)
  %table = addrspacecast ptr addrspace(5) %copy to ptr
  call void @llvm.memcpy(ptr align 4 %table, ptr addrspace(4) align 4 %in, i64 256, i1 false)
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %x = call i32 @looks_up(ptr %table, i32 %id)
  store i32 %x, ptr addrspace(5) %a
  call void @squares(ptr addrspace(5) %a)
  call void @squares(ptr addrspace(5) %a)
  %y = load i32, ptr addrspace(5) %a
  %p = addrspacecast ptr addrspace(3) %shared to ptr
  store i32 %y, ptr %p
  call void @scales(ptr %p, i32 7, i1 false)
  ret void
}
