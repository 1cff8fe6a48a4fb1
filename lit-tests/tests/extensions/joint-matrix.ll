; Each of Intel's additions to cooperative matrices declares its own capability.

; RUN: jspirv %s --spirv-ext=+SPV_INTEL_joint_matrix,+SPV_KHR_cooperative_matrix,+SPV_INTEL_bfloat16_conversion,+SPV_INTEL_tensor_float32_conversion -o %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv --spirv-target-env=SPV-IR -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_INTEL_joint_matrix,+SPV_KHR_cooperative_matrix,+SPV_INTEL_bfloat16_conversion,+SPV_INTEL_tensor_float32_conversion --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: not jspirv %s --spirv-ext=+all,-SPV_INTEL_joint_matrix -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=REFUSED

; SPV-DAG: Capability JointMatrixINTEL
; SPV-DAG: Capability CooperativeMatrixCheckedInstructionsINTEL
; SPV-DAG: Capability CooperativeMatrixOffsetInstructionsINTEL
; SPV-DAG: Capability CooperativeMatrixPrefetchINTEL
; SPV-DAG: Capability PackedCooperativeMatrixINTEL
; SPV-DAG: Capability CooperativeMatrixInvocationInstructionsINTEL
; SPV-DAG: Capability CooperativeMatrixTF32ComponentTypeINTEL
; SPV-DAG: Capability CooperativeMatrixBFloat16ComponentTypeINTEL
; SPV: TypeJointMatrixINTEL

; IR: call {{.*}}__spirv_CooperativeMatrixPrefetchINTEL
; IR: call {{.*}}__spirv_CooperativeMatrixLoadOffsetINTEL_R
; IR: call {{.*}}__spirv_ConvertBF16ToFINTEL
; IR: call {{.*}}__spirv_RoundFToTF32INTEL
; IR: call {{.*}}__spirv_CooperativeMatrixGetElementCoordINTEL
; IR: call {{.*}}__spirv_CooperativeMatrixStoreCheckedINTEL
; IR: call {{.*}}__spirv_JointMatrixLoadINTEL_R
; IR: call {{.*}}__spirv_JointMatrixWorkItemLengthINTEL
; REFUSED: Can be used with cooperative matrices only when SPV_INTEL_joint_matrix is enabled
; REFUSED: --spirv-ext=+SPV_INTEL_joint_matrix

target triple = "spir64-unknown-unknown"

define spir_func void @f(ptr addrspace(1) %p) {
  call spir_func void @_Z38__spirv_CooperativeMatrixPrefetchINTELv(ptr addrspace(1) %p, i32 8, i32 16, i32 1, i32 0, i64 16)
  %a = call spir_func target("spirv.CooperativeMatrixKHR", i16, 3, 8, 16, 1) @_Z40__spirv_CooperativeMatrixLoadOffsetINTELv(ptr addrspace(1) %p, i32 1, i32 2, i32 2, i64 32)
  %b = call spir_func target("spirv.CooperativeMatrixKHR", float, 3, 8, 16, 1) @_Z27__spirv_ConvertBF16ToFINTELv(target("spirv.CooperativeMatrixKHR", i16, 3, 8, 16, 1) %a)
  %c = call spir_func target("spirv.CooperativeMatrixKHR", float, 3, 8, 16, 1) @_Z25__spirv_RoundFToTF32INTELv(target("spirv.CooperativeMatrixKHR", float, 3, 8, 16, 1) %b)
  %at = call spir_func <2 x i32> @_Z45__spirv_CooperativeMatrixGetElementCoordINTELv(target("spirv.CooperativeMatrixKHR", float, 3, 8, 16, 1) %c, i32 0)
  call spir_func void @_Z42__spirv_CooperativeMatrixStoreCheckedINTELv(ptr addrspace(1) %p, i32 0, i32 0, target("spirv.CooperativeMatrixKHR", float, 3, 8, 16, 1) %c, i32 0, i32 7, i32 13, i64 16)
  %old = call spir_func target("spirv.JointMatrixINTEL", i16, 8, 16, 0, 3, 0) @_Z28__spirv_JointMatrixLoadINTELv(ptr addrspace(1) %p, i64 16, i32 0, i32 3, i32 0)
  %length = call spir_func i64 @_Z38__spirv_JointMatrixWorkItemLengthINTELv(target("spirv.JointMatrixINTEL", i16, 8, 16, 0, 3, 0) %old)
  ret void
}

declare spir_func void @_Z38__spirv_CooperativeMatrixPrefetchINTELv(ptr addrspace(1), i32, i32, i32, i32, i64)
declare spir_func target("spirv.CooperativeMatrixKHR", i16, 3, 8, 16, 1) @_Z40__spirv_CooperativeMatrixLoadOffsetINTELv(ptr addrspace(1), i32, i32, i32, i64)
declare spir_func target("spirv.CooperativeMatrixKHR", float, 3, 8, 16, 1) @_Z27__spirv_ConvertBF16ToFINTELv(target("spirv.CooperativeMatrixKHR", i16, 3, 8, 16, 1))
declare spir_func target("spirv.CooperativeMatrixKHR", float, 3, 8, 16, 1) @_Z25__spirv_RoundFToTF32INTELv(target("spirv.CooperativeMatrixKHR", float, 3, 8, 16, 1))
declare spir_func <2 x i32> @_Z45__spirv_CooperativeMatrixGetElementCoordINTELv(target("spirv.CooperativeMatrixKHR", float, 3, 8, 16, 1), i32)
declare spir_func void @_Z42__spirv_CooperativeMatrixStoreCheckedINTELv(ptr addrspace(1), i32, i32, target("spirv.CooperativeMatrixKHR", float, 3, 8, 16, 1), i32, i32, i32, i64)
declare spir_func target("spirv.JointMatrixINTEL", i16, 8, 16, 0, 3, 0) @_Z28__spirv_JointMatrixLoadINTELv(ptr addrspace(1), i64, i32, i32, i32)
declare spir_func i64 @_Z38__spirv_JointMatrixWorkItemLengthINTELv(target("spirv.JointMatrixINTEL", i16, 8, 16, 0, 3, 0))
