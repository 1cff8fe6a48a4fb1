; The deprecated queries translate only on request.

; RUN: jspirv %s --spirv-ext=+SPV_INTEL_hw_thread_queries -o %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv --spirv-target-env=CL2.0 -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_INTEL_hw_thread_queries --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: not jspirv %s -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=REFUSED

; SPV: Extension "SPV_INTEL_hw_thread_queries"
; REFUSED: --spirv-ext=+SPV_INTEL_hw_thread_queries

target triple = "spir64"

; SPV: BuiltIn 6136
define spir_func i32 @f() {
; IR: call spir_func i32 @_Z36__spirv_BuiltInGlobalHWThreadIDINTELv()
  %thread = call spir_func i32 @_Z36__spirv_BuiltInGlobalHWThreadIDINTELv()
  ret i32 %thread
}

declare spir_func i32 @_Z36__spirv_BuiltInGlobalHWThreadIDINTELv()

!opencl.ocl.version = !{!0}
!0 = !{i32 2, i32 0}
