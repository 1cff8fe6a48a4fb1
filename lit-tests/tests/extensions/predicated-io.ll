; A mask alone is the id of a constant, as drivers expect, and one with parameters is a literal.

; RUN: jspirv %s --spirv-ext=+SPV_INTEL_predicated_io -o %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv --spirv-target-env=SPV-IR -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_INTEL_predicated_io --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: not jspirv %s -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=REFUSED

; SPV: Constant [[#]] [[#VOLATILE:]] 1
; SPV: PredicatedLoadINTEL [[#]] [[#V:]] [[#]] [[#]] [[#]] 2 4
; SPV: PredicatedStoreINTEL [[#]] [[#V]] [[#]] [[#VOLATILE]]

; IR: __spirv_PredicatedLoadINTEL{{.*}}(ptr addrspace(1) %[[#]], i1 %on, float 0.000000e+00, i32 2, i32 4)
; IR: __spirv_PredicatedStoreINTEL{{.*}}(ptr addrspace(1) %[[#]], float %v, i1 %on, i32 1)

; REFUSED: --spirv-ext={{.*}}+SPV_INTEL_predicated_io

target triple = "spir64-unknown-unknown"

define spir_func void @f(ptr addrspace(1) %p, i1 %on) {
  %v = call spir_func float @__spirv_PredicatedLoadINTEL(ptr addrspace(1) %p, i1 %on, float 0.0, i32 2, i32 4)
  call spir_func void @__spirv_PredicatedStoreINTEL(ptr addrspace(1) %p, float %v, i1 %on, i32 1)
  ret void
}

declare spir_func float @__spirv_PredicatedLoadINTEL(ptr addrspace(1), i1, float, i32, i32)
declare spir_func void @__spirv_PredicatedStoreINTEL(ptr addrspace(1), float, i1, i32)
