; A result that only another module reads keeps its boolean. One that this module reads is a byte.
; RUN: split-file %s %t
; RUN: jspirv %t/exported.ll --spirv-tools-dis -o - | FileCheck %s --check-prefix=EXPORTED
; RUN: jspirv %t/read.ll --spirv-tools-dis -o - | FileCheck %s --check-prefix=READ

; EXPORTED: OpTypeStruct %uint %bool
; EXPORTED: OpStore %place %pair
; READ: OpTypeStruct %uint %uchar

;--- exported.ll
target triple = "spir64-unknown-unknown"
define spir_func void @f(ptr %place, { i32, i1 } %pair) {
  store { i32, i1 } %pair, ptr %place
  ret void
}

;--- read.ll
target triple = "spir64-unknown-unknown"
define spir_func i64 @f(ptr %place, { i32, i1 } %pair) {
  store { i32, i1 } %pair, ptr %place
  %bytes = load i64, ptr %place
  ret i64 %bytes
}
