; An internal variable is exported under the name of its alias.
; RUN: jspirv %s --spirv-tools-dis -o - | FileCheck %s

target triple = "spir64-unknown-unknown"

; CHECK: LinkageAttributes "shown" Export
@hidden = internal addrspace(1) global i32 7
@shown = alias i32, ptr addrspace(1) @hidden
