; Attributes, spirv.* metadata and annotations become decorations.
; RUN: jspirv %s -o %t.spv && spirv-val %t.spv
; RUN: jspirv %s --spirv-tools-dis -o - | FileCheck %s

target triple = "spir64-unknown-unknown"

@text = private addrspace(1) constant [5 x i8] c"note\00", section "llvm.metadata"
@arguments = private addrspace(1) constant { i32, i1 } { i32 -4, i1 true }, section "llvm.metadata"
@llvm.global.annotations = appending global [1 x { ptr, ptr addrspace(1), ptr addrspace(1), i32, ptr addrspace(1) }]
  [{ ptr, ptr addrspace(1), ptr addrspace(1), i32, ptr addrspace(1) }
   { ptr @f, ptr addrspace(1) @text, ptr addrspace(1) null, i32 1, ptr addrspace(1) null }], section "llvm.metadata"

; CHECK-NOT: OpName %text
; CHECK-NOT: OpName %unused
; CHECK: OpDecorate %p FuncParamAttr NoAlias
; CHECK: OpDecorate %p Alignment 8
; CHECK: OpDecorate %p MaxByteOffset 16
; CHECK: OpDecorate %c FuncParamAttr Sext
; CHECK: OpDecorate %p Volatile
; CHECK-NOT: OpDecorate %local Alignment 4
; CHECK: OpDecorate %local Alignment 64
; CHECK: OpDecorate %local UserSemantic "note: -4, 1"
; CHECK-NEXT: OpDecorate %once NoSignedWrap
; CHECK-NEXT: OpDecorate %stated FPFastMathMode NotInf
; CHECK-NEXT: OpDecorate %f UserSemantic "note"
; CHECK: %f = OpFunction %void DontInline
define spir_func void @f(ptr noalias align 8 dereferenceable(16) %p, i8 signext %c) noinline !spirv.ParameterDecorations !0 {
  %local = alloca i32, align 4, !spirv.Decorations !3
  call void @llvm.var.annotation.p0.p1(ptr %local, ptr addrspace(1) @text, ptr addrspace(1) null, i32 1, ptr addrspace(1) @arguments)
  %once = add nsw i8 %c, 1, !spirv.Decorations !{!{i32 4469}}
  %stated = fadd nnan float 1.0, 2.0, !spirv.Decorations !{!{i32 40, i32 2}}
  ret void
}

define internal spir_func void @unused() {
  ret void
}

!0 = !{!1, !{}}
!1 = !{!2}
!2 = !{i32 21}
!3 = !{!4}
!4 = !{i32 44, i32 64}
