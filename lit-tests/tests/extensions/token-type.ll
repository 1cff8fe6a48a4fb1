; Tokens pass between intrinsics that are written as imports.

; RUN: jspirv %s --spirv-allow-unknown-intrinsics=llvm.region --spirv-ext=+SPV_INTEL_token_type -o %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-allow-unknown-intrinsics=llvm.region --spirv-ext=+SPV_INTEL_token_type --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: not jspirv %s --spirv-allow-unknown-intrinsics=llvm.region -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=REFUSED

; SPV: Extension "SPV_INTEL_token_type"
; SPV: TypeTokenINTEL [[#TOKEN:]]
; SPV: ConstantNull [[#TOKEN]]
; IR: %region = call token @llvm.region.open()
; IR: call void @llvm.region.close(token %region)
; IR: call void @llvm.region.close(token none)
; REFUSED: contains token type, which doesn't have a counterpart in SPIR-V
; REFUSED: --spirv-ext=+SPV_INTEL_token_type

target triple = "spir64-unknown-unknown"

declare token @llvm.region.open()
declare void @llvm.region.close(token)

define spir_func void @f() {
  %region = call token @llvm.region.open()
  call void @llvm.region.close(token %region)
  call void @llvm.region.close(token none)
  ret void
}
