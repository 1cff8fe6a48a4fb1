; linkonce_odr is exported without its extension.

; RUN: jspirv %s --spirv-ext=+SPV_KHR_linkonce_odr -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_KHR_linkonce_odr --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv %s --spirv-text -o - 2>&1 | FileCheck %s --check-prefix=OFF --implicit-check-not=Extension

; SPV: Extension "SPV_KHR_linkonce_odr"
; SPV: LinkageAttributes "table" LinkOnceODR
; SPV: LinkageAttributes "f" LinkOnceODR
; IR: @table = linkonce_odr addrspace(1) global i32 3
; IR: define linkonce_odr spir_func void @f()
; OFF: LinkageAttributes "f" Export

target triple = "spir64-unknown-unknown"

@table = linkonce_odr addrspace(1) global i32 3

define linkonce_odr spir_func void @f() {
  ret void
}
