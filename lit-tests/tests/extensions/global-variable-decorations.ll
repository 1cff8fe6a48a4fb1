; The older numbers have plain literals.

; RUN: jspirv %s --spirv-ext=+SPV_INTEL_global_variable_decorations -o %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv --spirv-target-env=SPV-IR -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_INTEL_global_variable_decorations --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: not jspirv %s -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=REFUSED

; SPV: HostAccessINTEL 2 "count"

; IR: !{i32 6147, i32 2, !"count"}

; REFUSED: --spirv-ext={{.*}}+SPV_INTEL_global_variable_decorations

target triple = "spir64-unknown-unknown"

@counter = addrspace(1) global i64 0, !spirv.Decorations !{!{i32 6147, i32 2, !"count"}}
