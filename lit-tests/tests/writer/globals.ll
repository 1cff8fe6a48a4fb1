; Variables, their linkage, and initializers that hold addresses.
; RUN: jspirv %s -o %t.spv && spirv-val %t.spv
; RUN: jspirv %s --spirv-tools-dis -o - | FileCheck %s

target triple = "spir64-unknown-unknown"

%packed = type <{ i8, i32 }>

; CHECK-NOT: OpName {{.*}} "llvm.used"
; CHECK-DAG: OpDecorate %numbers LinkageAttributes "numbers" Export
; CHECK-DAG: OpDecorate %numbers Constant
; CHECK-DAG: OpDecorate %numbers Alignment 16
; CHECK-DAG: OpDecorate %elsewhere LinkageAttributes "elsewhere" Import
; CHECK-DAG: OpDecorate %copy LinkageAttributes "copy" Import
; CHECK-DAG: OpDecorate %packed CPacked

; A variable follows those whose addresses it holds.
; CHECK: %numbers = OpVariable
; CHECK: [[THIRD:%[0-9]+]] = OpSpecConstantOp %_ptr_CrossWorkgroup_uint InBoundsPtrAccessChain %numbers %ulong_0 %ulong_2
; CHECK: [[BOTH:%[0-9]+]] = OpSpecConstantComposite %{{.*}} [[THIRD]]
; CHECK: %addresses = OpVariable %{{.*}} CrossWorkgroup [[BOTH]]
@addresses = addrspace(1) global [2 x ptr addrspace(1)] [
  ptr addrspace(1) getelementptr inbounds ([3 x i32], ptr addrspace(1) @numbers, i64 0, i64 2),
  ptr addrspace(1) @elsewhere]
@numbers = addrspace(1) constant [3 x i32] [i32 1, i32 2, i32 3], align 16
@elsewhere = external addrspace(1) global float

; CHECK: %copy = OpVariable %_ptr_CrossWorkgroup_uint CrossWorkgroup{{$}}
; CHECK: %shared = OpVariable %{{.*}} Workgroup{{$}}
@copy = available_externally addrspace(1) global i32 7
@shared = internal addrspace(3) global [8 x %packed] undef
@llvm.used = appending addrspace(1) global [1 x ptr addrspace(1)] [ptr addrspace(1) @numbers], section "llvm.metadata"

; In a function, a constant expression is computed once.
; CHECK: [[GENERIC:%[0-9]+]] = OpPtrCastToGeneric %_ptr_Generic_uint %copy
; CHECK-NOT: OpPtrCastToGeneric
; CHECK: OpStore [[GENERIC]] %uint_1
; CHECK: OpStore [[GENERIC]] %uint_2
define spir_kernel void @k() {
  store i32 1, ptr addrspace(4) addrspacecast (ptr addrspace(1) @copy to ptr addrspace(4))
  br label %later
later:
  store i32 2, ptr addrspace(4) addrspacecast (ptr addrspace(1) @copy to ptr addrspace(4))
  ret void
}
