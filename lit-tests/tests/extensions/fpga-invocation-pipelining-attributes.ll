; An interval of 0 asks for nothing.

; RUN: jspirv %s --spirv-ext=+SPV_INTEL_fpga_invocation_pipelining_attributes -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv --spirv-target-env=SPV-IR -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_INTEL_fpga_invocation_pipelining_attributes --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv %s --spirv-text -o - 2>&1 | FileCheck %s --check-prefix=OFF --implicit-check-not=Extension

; SPV: InitiationIntervalINTEL 3
; SPV: MaxConcurrencyINTEL 5
; SPV: PipelineEnableINTEL 0
; SPV-NOT: InitiationIntervalINTEL

; IR: !initiation_interval ![[#]] !max_concurrency ![[#]] !pipeline_kernel

; OFF: warning: !initiation_interval is left out

target triple = "spir64-unknown-unknown"

define spir_func void @f() !initiation_interval !{i32 3} !max_concurrency !{i32 5} !pipeline_kernel !{i32 0} {
  ret void
}

define spir_func void @g() !initiation_interval !{i32 0} {
  ret void
}
