; The wrap flags use their extension only below SPIR-V 1.4.

; RUN: jspirv %s --spirv-ext=+SPV_KHR_no_integer_wrap_decoration -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_KHR_no_integer_wrap_decoration --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv %s --spirv-max-version=1.3 --spirv-ext=+SPV_KHR_no_integer_wrap_decoration -o %t.old.spv
; RUN: spirv-val %t.old.spv
; RUN: jspirv --to-text %t.old.spv -o - | FileCheck %s --check-prefix=OLD
; RUN: jspirv -r %t.old.spv -S -o - | FileCheck %s --check-prefix=IR
; RUN: jspirv %s --spirv-max-version=1.3 --spirv-text -o - | FileCheck %s --check-prefix=OFF

; SPV-NOT: Extension
; SPV: NoSignedWrap
; SPV: NoUnsignedWrap
; IR: %sum = add nuw nsw i32 %x, 1
; OLD: Extension "SPV_KHR_no_integer_wrap_decoration"
; OLD: NoSignedWrap
; OFF-NOT: Wrap

target triple = "spir64-unknown-unknown"

define spir_func i32 @f(i32 %x) {
  %sum = add nuw nsw i32 %x, 1
  ret i32 %sum
}
