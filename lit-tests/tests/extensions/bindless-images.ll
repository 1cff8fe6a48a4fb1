; A handle is an integer as wide as a pointer.

; RUN: jspirv %s --spirv-ext=+SPV_INTEL_bindless_images -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv --spirv-target-env=CL2.0 -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_INTEL_bindless_images --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: not jspirv %s -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=REFUSED
; RUN: not jspirv %s --mtriple=spir --spirv-ext=+all -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=NARROW

; SPV: Extension "SPV_INTEL_bindless_images"
; REFUSED: --spirv-ext=+SPV_INTEL_bindless_images

target triple = "spir64"

; NARROW: Type size: 64
; NARROW-NEXT: Addressing model: Physical32
define spir_func void @f(i64 %handle) {
; SPV: ConvertHandleToImageINTEL
; IR: @_Z76__spirv_ConvertHandleToImageINTEL_RPU3AS133__spirv_Image__void_1_0_0_0_0_0_0m(i64 %handle)
  %image = call spir_func target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) @__spirv_ConvertHandleToImageINTEL(i64 %handle)
; SPV: ConvertHandleToSamplerINTEL
; IR: @_Z35__spirv_ConvertHandleToSamplerINTELm(i64 %handle)
  %sampler = call spir_func target("spirv.Sampler") @__spirv_ConvertHandleToSamplerINTEL(i64 %handle)
  ret void
}

declare spir_func target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) @__spirv_ConvertHandleToImageINTEL(i64)
declare spir_func target("spirv.Sampler") @__spirv_ConvertHandleToSamplerINTEL(i64)

!opencl.ocl.version = !{!0}
!0 = !{i32 2, i32 0}
