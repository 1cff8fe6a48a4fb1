; The grammar names the kinds of access.

; RUN: jspirv %s --spirv-ext=+SPV_INTEL_global_variable_host_access -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv --spirv-target-env=SPV-IR -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_INTEL_global_variable_host_access --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: not jspirv %s -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=REFUSED

; SPV: HostAccessINTEL WriteINTEL "count"

; IR: !{i32 6188, i32 2, !"count"}

; REFUSED: --spirv-ext={{.*}}+SPV_INTEL_global_variable_host_access

target triple = "spir64-unknown-unknown"

@counter = addrspace(1) global i64 0, !spirv.Decorations !{!{i32 6188, i32 2, !"count"}}
