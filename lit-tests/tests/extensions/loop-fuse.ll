; The decoration has two operands, which spirv-val does not know.

; RUN: split-file %s %t
; RUN: jspirv %t/good.ll --spirv-ext=+SPV_INTEL_loop_fuse -o %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv --spirv-target-env=SPV-IR -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_INTEL_loop_fuse --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv %t/good.ll --spirv-text -o - 2>&1 | FileCheck %s --check-prefix=OFF --implicit-check-not=Extension
; RUN: not jspirv %t/bad.ll --spirv-ext=+SPV_INTEL_loop_fuse -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=BAD

; SPV: FuseLoopsInFunctionINTEL 2 0

; IR: !loop_fuse ![[#N:]]
; IR: ![[#N]] = !{i32 2, i32 0}

; OFF: warning: !loop_fuse is left out: it needs --spirv-ext=+SPV_INTEL_loop_fuse

;--- good.ll
target triple = "spir64-unknown-unknown"

define spir_func void @f() !loop_fuse !{i32 2, i32 0} {
  ret void
}

;--- bad.ll
; BAD: the operands of !loop_fuse are malformed
target triple = "spir64-unknown-unknown"

define spir_func void @f() !loop_fuse !{i32 2} {
  ret void
}
