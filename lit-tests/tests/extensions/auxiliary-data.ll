; Attributes, metadata and linkage come back only if both directions ask for them.

; RUN: jspirv %s --spirv-preserve-auxdata -o %t.spv 2>&1 | FileCheck %s --check-prefix=NESTED
; RUN: spirv-val %t.spv
; RUN: jspirv -r %t.spv --spirv-preserve-auxdata -S -o - | FileCheck %s --check-prefix=IR
; RUN: jspirv -r %t.spv -S -o - | FileCheck %s --check-prefix=PLAIN --implicit-check-not=colour
; RUN: jspirv %s --spirv-preserve-auxdata --spirv-max-version=1.5 --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: not jspirv %s --spirv-preserve-auxdata --spirv-max-version=1.5 --spirv-ext=-SPV_KHR_non_semantic_info -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=REFUSED
; RUN: jspirv %s --spirv-ext=+SPV_KHR_non_semantic_info --spirv-text -o - | not grep AuxData

; NESTED: warning: !tree is left out
; IR: @g = addrspace(1) global i32 0, !sizes ![[#SIZES:]] #0
; IR: define available_externally spir_func void @f() #1 !colour ![[#COLOUR:]] {
; IR: #0 = { "colour"="red" }
; IR: #1 = { cold nounwind "colour" "memory(none)" }
; IR: ![[#SIZES]] = !{i64 4, i1 true}
; IR: ![[#COLOUR]] = !{!"blue", ptr addrspace(1) @g}
; PLAIN: @g = addrspace(1) global i32 0{{$}}
; SPV: Extension "SPV_KHR_non_semantic_info"
; SPV: FunctionEnd
; SPV: NonSemanticAuxDataFunctionAttribute
; REFUSED: RequiresExtension
; REFUSED-NEXT: SPV_KHR_non_semantic_info

target triple = "spir64-unknown-unknown"

@g = addrspace(1) global i32 0, !sizes !0 #0

define available_externally spir_func void @f() cold memory(none) "colour" !colour !1 !tree !2 {
  ret void
}

attributes #0 = { "colour"="red" }

!0 = !{i64 4, i1 true}
!1 = !{!"blue", ptr addrspace(1) @g}
!2 = !{!0}
