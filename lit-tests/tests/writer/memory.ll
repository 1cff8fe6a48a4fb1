; Variables, memory operands, copies, fills, lifetimes and atomics.
; RUN: jspirv %s -o %t.spv && spirv-val %t.spv
; RUN: jspirv %s --spirv-tools-dis -o - | FileCheck %s

target triple = "spir64-unknown-unknown"

; CHECK-LABEL: %accesses = OpFunction
; CHECK: [[FOUR:%[0-9]+]] = OpVariable %_ptr_Function__arr_uint_uint_4 Function
; CHECK: %late = OpVariable %_ptr_Function_float Function
; CHECK: %several = OpBitcast %_ptr_Function_uint [[FOUR]]
; CHECK: OpLoad %uint %p Volatile|Aligned|Nontemporal 8
; CHECK: OpLifetimeStart %late 0
; CHECK: OpLifetimeStop %late 0
define spir_func void @accesses(ptr addrspace(1) %p) {
  %several = alloca i32, i32 4
  %v = load volatile i32, ptr addrspace(1) %p, align 8, !nontemporal !0
  %late = alloca float
  call void @llvm.lifetime.start.p0(ptr %late)
  call void @llvm.lifetime.end.p0(ptr %late)
  ret void
}

; CHECK-LABEL: %misplaced = OpFunction
; CHECK: %moved = OpVariable %_ptr_Function__arr_uint_ulong_2 Function
; CHECK: %element = OpPtrAccessChain %_ptr_Function_uint %moved
define spir_func void @misplaced() {
  %moved = alloca [2 x i32], addrspace(1)
  %element = getelementptr [2 x i32], ptr addrspace(1) %moved, i32 0, i32 1
  store i32 1, ptr addrspace(1) %element
  ret void
}

; CHECK-LABEL: %blocks = OpFunction
; CHECK: OpCopyMemorySized %to %from %n Aligned 8 Aligned 1
; CHECK: OpCopyMemorySized %to %[[#]] %ulong_3 Aligned 4
; CHECK: OpFunctionCall %void %spirv_llvm_memset_p1_i64 %to %uchar_0 %n
; CHECK: OpFunctionCall %void %spirv_llvm_memset_p1_i64 %to %uchar_0 %ulong_1000000
define spir_func void @blocks(ptr addrspace(1) %to, ptr addrspace(1) %from, i64 %n) {
  call void @llvm.memcpy.p1.p1.i64(ptr addrspace(1) align 8 %to, ptr addrspace(1) %from, i64 %n, i1 false)
  call void @llvm.memset.p1.i64(ptr addrspace(1) align 4 %to, i8 7, i64 3, i1 false)
  call void @llvm.memset.p1.i64(ptr addrspace(1) %to, i8 0, i64 %n, i1 false)
  call void @llvm.memset.p1.i64(ptr addrspace(1) %to, i8 0, i64 1000000, i1 false)
  ret void
}

!0 = !{i32 1}
