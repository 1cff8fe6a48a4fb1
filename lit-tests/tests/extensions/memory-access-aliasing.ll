; Scopes of one domain share it, and an empty list says nothing.

; RUN: jspirv %s --spirv-ext=+SPV_INTEL_memory_access_aliasing -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv --spirv-target-env=SPV-IR -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_INTEL_memory_access_aliasing --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv %s --spirv-text -o - 2>&1 | FileCheck %s --check-prefix=OFF --implicit-check-not=Extension

; SPV: AliasDomainDeclINTEL [[#DOMAIN:]]
; SPV-NEXT: AliasScopeDeclINTEL [[#]] [[#DOMAIN]]
; SPV-NEXT: AliasScopeListDeclINTEL [[#A:]]
; SPV-NEXT: AliasScopeDeclINTEL [[#]] [[#DOMAIN]]
; SPV-NEXT: AliasScopeListDeclINTEL [[#B:]]
; SPV: DecorateId [[#CALL:]] NoAliasINTEL [[#A]]
; SPV: Load [[#]] [[#]] [[#]] 196610 4 [[#A]] [[#B]]
; SPV: Store [[#]] [[#]] 2 4
; SPV: FunctionCall [[#]] [[#CALL]]

; IR: load i32, {{.*}} !alias.scope ![[#A:]], !noalias
; IR: call spir_func void @g(){{.*}} !noalias ![[#A]]

; OFF-NOT: Alias

target triple = "spir64-unknown-unknown"

define spir_func void @f(ptr %p, ptr %q) {
  %v = load i32, ptr %p, !alias.scope !{!1}, !noalias !{!2}
  store i32 %v, ptr %q, !noalias !{}
  call spir_func void @g(), !noalias !{!1}
  ret void
}

declare spir_func void @g()

!0 = distinct !{!0}
!1 = distinct !{!1, !0}
!2 = distinct !{!2, !0}
