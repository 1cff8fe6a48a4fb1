; Untyped pointers differ by bytes, so a difference in elements needs typed ones.
; RUN: jspirv %s --spirv-ext=+SPV_KHR_untyped_pointers -o %t.spv && spirv-val %t.spv
; RUN: jspirv %s --spirv-ext=+SPV_KHR_untyped_pointers --spirv-tools-dis -o - | FileCheck %s

target triple = "spir64-unknown-unknown"

; CHECK: [[END:%.*]] = OpBitcast %_ptr_CrossWorkgroup_float %end
; CHECK: [[START:%.*]] = OpBitcast %_ptr_CrossWorkgroup_float %start
; CHECK: %count = OpPtrDiff %ulong [[END]] [[START]]
define spir_func i64 @f(ptr addrspace(1) %end, ptr addrspace(1) %start) {
  %count = call spir_func i64 @_Z15__spirv_PtrDiffPU3AS1fS0_(ptr addrspace(1) %end, ptr addrspace(1) %start)
  ret i64 %count
}

declare spir_func i64 @_Z15__spirv_PtrDiffPU3AS1fS0_(ptr addrspace(1), ptr addrspace(1))
