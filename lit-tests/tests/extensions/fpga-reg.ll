; A register passes its operand on, even a constant.

; RUN: jspirv %s --spirv-ext=+SPV_INTEL_fpga_reg -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv --spirv-target-env=SPV-IR -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_INTEL_fpga_reg --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv %s --spirv-text -o - 2>&1 | FileCheck %s --check-prefix=OFF --implicit-check-not=Extension

; SPV: FPGARegINTEL [[#]] [[#FIRST:]]
; SPV-NEXT: FPGARegINTEL [[#]] [[#]] [[#FIRST]]

; IR: %first = call i32 @llvm.annotation.i32.p0(i32 9,
; IR: %second = call i32 @llvm.annotation.i32.p0(i32 %first,

; OFF-NOT: FPGAReg

target triple = "spir64-unknown-unknown"

@text = private constant [25 x i8] c"__builtin_intel_fpga_reg\00", section "llvm.metadata"

define spir_func i32 @f() {
  %first = call i32 @llvm.annotation.i32.p0(i32 9, ptr @text, ptr null, i32 0)
  %second = call i32 @llvm.annotation.i32.p0(i32 %first, ptr @text, ptr null, i32 0)
  ret i32 %second
}
