; A loop without an exit has no merge block.

; RUN: jspirv %s --spirv-ext=+SPV_INTEL_unstructured_loop_controls -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv --spirv-target-env=SPV-IR -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_INTEL_unstructured_loop_controls --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv %s --spirv-text -o - 2>&1 | FileCheck %s --check-prefix=OFF --implicit-check-not=Extension

; SPV: LoopControlINTEL 256 4
; SPV-NEXT: Branch

; IR: br label %again, !llvm.loop
; IR: !{!"llvm.loop.unroll.count", i32 4}

; OFF-NOT: Loop

target triple = "spir64-unknown-unknown"

define spir_func void @f() {
  br label %again

again:
  br label %again, !llvm.loop !0
}

!0 = distinct !{!0, !{!"llvm.loop.unroll.count", i32 4}}
