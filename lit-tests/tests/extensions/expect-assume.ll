; Hints are written under the name that is enabled, and are otherwise left out.

; RUN: jspirv %s --spirv-ext=+SPV_KHR_expect_assume -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_KHR_expect_assume --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv %s --spirv-text -o - 2>&1 | FileCheck %s --check-prefix=OFF --implicit-check-not=Extension
; RUN: jspirv %s --spirv-ext=+SPV_INTEL_optimization_hints -o %t.old.spv
; RUN: jspirv --to-text %t.old.spv -o - | FileCheck %s --check-prefix=OLDER
; RUN: jspirv -r %t.old.spv -S -o - | FileCheck %s --check-prefix=IR
; RUN: jspirv %s --spirv-ext=+all,-SPV_KHR_expect_assume --spirv-text -o - | FileCheck %s --check-prefix=OFF

; SPV: Extension "SPV_KHR_expect_assume"
; SPV: AssumeTrueKHR
; SPV-NEXT: ExpectKHR
; IR: call void @llvm.assume(i1 %known)
; IR-NEXT: %likely = call i32 @llvm.expect.i32(i32 %x, i32 7)
; OFF: FunctionParameter [[#]] [[#X:]]
; OFF: Label
; OFF-NEXT: ReturnValue [[#X]]
; OLDER: Extension "SPV_INTEL_optimization_hints"

target triple = "spir64-unknown-unknown"

define spir_func i32 @f(i32 %x, i1 %known) {
  call void @llvm.assume(i1 %known)
  %likely = call i32 @llvm.expect.i32(i32 %x, i32 7)
  ret i32 %likely
}
