; A 64-bit format needs the extension and SPIR-V 1.3.

; RUN: jspirv %s --spirv-ext=+SPV_EXT_shader_image_int64 -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv --spirv-target-env=SPV-IR -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_EXT_shader_image_int64 --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: not jspirv %s -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=REFUSED

; SPV: 119734787 66304
; SPV: Capability Int64ImageEXT
; SPV: Extension "SPV_EXT_shader_image_int64"
; SPV: TypeImage [[#]] [[#]] 1 0 0 0 0 40 0

; IR: target("spirv.Image", i64, 1, 0, 0, 0, 0, 40, 0)

; REFUSED: --spirv-ext={{.*}}+SPV_EXT_shader_image_int64

target triple = "spir64-unknown-unknown"

define spir_func void @f(target("spirv.Image", i64, 1, 0, 0, 0, 0, 40, 0) %image) {
  ret void
}
