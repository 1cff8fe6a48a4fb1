; optnone is a function control under either name of its extension.

; RUN: jspirv %s --spirv-ext=+SPV_EXT_optnone,+SPV_INTEL_optnone -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_EXT_optnone,+SPV_INTEL_optnone --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv %s --spirv-text -o - 2>&1 | FileCheck %s --check-prefix=OFF --implicit-check-not=Extension
; RUN: jspirv %s --spirv-ext=+SPV_INTEL_optnone -o %t.old.spv
; RUN: jspirv --to-text %t.old.spv -o - | FileCheck %s --check-prefix=OLDER
; RUN: jspirv -r %t.old.spv -S -o - | FileCheck %s --check-prefix=IR

; SPV: Capability OptNoneEXT
; SPV-NEXT: Extension "SPV_EXT_optnone"
; SPV-NEXT: ExtInstImport
; SPV: Function [[#]] [[#]] 65538
; IR: attributes #0 = { noinline nounwind optnone }
; OFF: Function [[#]] [[#]] 2 [[#]]
; OLDER: Extension "SPV_INTEL_optnone"

target triple = "spir64-unknown-unknown"

define spir_func void @f() noinline optnone {
  ret void
}
