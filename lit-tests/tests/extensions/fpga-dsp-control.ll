; Two kinds of metadata make one decoration.

; RUN: jspirv %s --spirv-ext=+SPV_INTEL_fpga_dsp_control -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv --spirv-target-env=SPV-IR -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_INTEL_fpga_dsp_control --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv %s --spirv-text -o - 2>&1 | FileCheck %s --check-prefix=OFF --implicit-check-not=Extension

; SPV: MathOpDSPModeINTEL 2 0
; SPV: MathOpDSPModeINTEL 1 1

; IR: @f() {{.*}}!prefer_dsp ![[#]] {
; IR: @g() {{.*}}!prefer_dsp ![[#ONE:]]
; IR-SAME: !propagate_dsp_preference ![[#ONE]]

; OFF: warning: !prefer_dsp is left out

target triple = "spir64-unknown-unknown"

define spir_func void @f() !prefer_dsp !{i32 2} {
  ret void
}

define spir_func void @g() !prefer_dsp !{i32 1} !propagate_dsp_preference !{i32 1} {
  ret void
}
