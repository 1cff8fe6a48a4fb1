; An untyped pointer is prefetched by bytes.
; RUN: jspirv %s --spirv-ext=+SPV_KHR_untyped_pointers -o %t.spv && spirv-val %t.spv
; RUN: jspirv %s --spirv-ext=+SPV_KHR_untyped_pointers --spirv-tools-dis -o - | FileCheck %s
; RUN: jspirv -r %t.spv -S -o - | FileCheck %s --check-prefix=BACK

target triple = "spir64-unknown-unknown"

; CHECK: [[BYTES:%.*]] = OpIMul %ulong %count %ulong_4
; CHECK: OpUntypedPrefetchKHR %p [[BYTES]]
; BACK: [[BYTES:%.*]] = mul i64 %count, 4
; BACK: @_Z8prefetchPU3AS1Kcm(ptr addrspace(1) %p, i64 [[BYTES]])
define spir_func void @f(ptr addrspace(1) %p, i64 %count) {
  call spir_func void @_Z20__spirv_ocl_prefetchPU3AS1Kfm(ptr addrspace(1) %p, i64 %count)
  ret void
}

declare spir_func void @_Z20__spirv_ocl_prefetchPU3AS1Kfm(ptr addrspace(1), i64)
