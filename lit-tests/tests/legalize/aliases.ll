; An alias is replaced by what it names, and an exported function keeps its other name.
; RUN: jspirv -s -S %s -o - | FileCheck %s
; RUN: jspirv %s -o %t.spv && spirv-val %t.spv

target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024"
target triple = "spir64-unknown-unknown"

@hidden = internal alias i32 (i32), ptr @exported
@exported = alias i32 (i32), ptr @body

define internal spir_func i32 @body(i32 %x) {
  ret i32 %x
}

; CHECK-LABEL: @caller(
; CHECK-NEXT: call spir_func i32 @body(i32 1)
define spir_func i32 @caller() {
  %r = call spir_func i32 @hidden(i32 1)
  ret i32 %r
}

; CHECK-LABEL: define spir_func i32 @exported(
; CHECK: call spir_func i32 @body(
