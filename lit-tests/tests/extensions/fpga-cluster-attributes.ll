; A value of 0 asks for nothing.

; RUN: jspirv %s --spirv-ext=+SPV_INTEL_fpga_cluster_attributes -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv --spirv-target-env=SPV-IR -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_INTEL_fpga_cluster_attributes --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv %s --spirv-text -o - 2>&1 | FileCheck %s --check-prefix=OFF --implicit-check-not=Extension

; SPV: StallEnableINTEL
; SPV-NOT: StallEnableINTEL
; SPV: StallFreeINTEL

; IR: @f() {{.*}}!stall_enable ![[#ONE:]] {
; IR: @g() {{[^!]*}}!stall_free ![[#ONE]] {

; OFF: warning: !stall_enable is left out

target triple = "spir64-unknown-unknown"

define spir_func void @f() !stall_enable !{i1 true} {
  ret void
}

define spir_func void @g() !stall_enable !{i32 0} !stall_free !{i32 1} {
  ret void
}
