; Weak definitions need their extension by name: +all does not enable it.

; RUN: jspirv %s --spirv-ext=+SPV_AMD_weak_linkage -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_AMD_weak_linkage --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv %s --spirv-text -o - 2>&1 | FileCheck %s --check-prefix=OFF --implicit-check-not=Extension
; RUN: jspirv %s --spirv-ext=+all --spirv-text -o - | FileCheck %s --check-prefix=OFF

; SPV: Extension "SPV_AMD_weak_linkage"
; SPV: LinkageAttributes "limit" WeakAMD
; SPV: LinkageAttributes "f" WeakAMD
; IR: @limit = weak addrspace(1) global i32 3
; IR: define weak spir_func void @f()
; OFF: LinkageAttributes "f" Export

target triple = "spir64-unknown-unknown"

@limit = weak addrspace(1) global i32 3

define linkonce spir_func void @f() {
  ret void
}
