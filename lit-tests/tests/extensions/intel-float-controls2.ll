; The control word is modes and decorations on a kernel, and decorations on a function.
; spirv-val takes the decorations of different widths for duplicates, so it is not run.

; RUN: jspirv %s --spirv-ext=+SPV_INTEL_float_controls2,+SPV_INTEL_vector_compute -o %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_INTEL_float_controls2,+SPV_INTEL_vector_compute --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv %s --spirv-text -o - 2>&1 | FileCheck %s --check-prefix=OFF --implicit-check-not=Extension
; RUN: jspirv --to-text %t.spv -o - | sed 's/FunctionRoundingModeINTEL 16 3/FunctionRoundingModeINTEL 16 0/' > %t.mixed.spt
; RUN: not jspirv -r %t.mixed.spt -S -o - 2>&1 | FileCheck %s --check-prefix=MIXED

; SPV: ExecutionMode [[#K:]] 4459 64
; SPV: ExecutionMode [[#K]] 4460 32
; SPV: ExecutionMode [[#K]] 5620 64
; SPV: ExecutionMode [[#K]] 5623 64
; SPV: ExecutionMode [[#]] 5622 16
; SPV: Decorate [[#F:]] FunctionDenormModeINTEL 64 1
; SPV-NEXT: Decorate [[#F]] FunctionRoundingModeINTEL 64 3
; SPV-NEXT: Decorate [[#F]] FunctionFloatingPointModeINTEL 64 1
; SPV-NEXT: Decorate [[#F]] FunctionDenormModeINTEL 32 0
; SPV: Decorate [[#F]] FunctionDenormModeINTEL 16 0
; IR: #0 = { nounwind "VCFloatControl"="1185" }
; IR: #1 = { nounwind "VCFloatControl"="80" "VCFunction" }
; IR: !{ptr @plain, i32 5622, i32 16}
; OFF-DAG: warning: a function's "VCFloatControl" needs --spirv-ext=+SPV_INTEL_float_controls2
; OFF-DAG: warning: FloatingPointModeALTINTEL is left out
; MIXED: differs between widths

target triple = "spir64-unknown-unknown"

define spir_func void @f() "VCFloatControl"="1185" {
  ret void
}

define spir_kernel void @k() "VCFunction" "VCFloatControl"="80" {
  ret void
}

define spir_kernel void @plain() {
  ret void
}

!spirv.ExecutionMode = !{!0}
!0 = !{ptr @plain, i32 5622, i32 16}
