; Only a stack that grows needs the extension.

; RUN: split-file %s %t
; RUN: jspirv %t/good.ll --spirv-ext=+SPV_INTEL_variable_length_array -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_INTEL_variable_length_array --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: not jspirv %t/good.ll -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=REFUSED
; RUN: jspirv %t/good.ll --spirv-ext=+SPV_INTEL_variable_length_array,+SPV_KHR_untyped_pointers -o %t.untyped.spv
; RUN: jspirv --to-text %t.untyped.spv -o - | FileCheck %s --check-prefix=UNTYPED
; RUN: jspirv -r %t.untyped.spv -S -o - | FileCheck %s --check-prefix=IR
; RUN: jspirv %t/fixed.ll --spirv-text -o - | FileCheck %s --check-prefix=FIXED

; SPV: Extension "SPV_INTEL_variable_length_array"
; SPV: SaveMemoryINTEL [[#]] [[#STACK:]]
; SPV-NEXT: VariableLengthArrayINTEL
; SPV: RestoreMemoryINTEL [[#STACK]]
; IR: %stack = call ptr @llvm.stacksave.p0()
; IR-NEXT: %array = alloca float, i64 %n, align 32
; IR: call void @llvm.stackrestore.p0(ptr %stack)
; UNTYPED: UntypedVariableLengthArrayINTEL
; REFUSED: Translation of llvm.stacksave intrinsic requires
; REFUSED: Translation of dynamic alloca requires
; REFUSED: --spirv-ext={{.*}}+SPV_INTEL_variable_length_array

;--- good.ll
target triple = "spir64-unknown-unknown"

define spir_func float @f(i64 %n) {
  %stack = call ptr @llvm.stacksave.p0()
  %array = alloca float, i64 %n, align 32
  %first = load float, ptr %array
  call void @llvm.stackrestore.p0(ptr %stack)
  ret float %first
}

;--- fixed.ll
; FIXED-NOT: INTEL
; FIXED: Variable
; FIXED-NOT: INTEL
target triple = "spir64-unknown-unknown"

define spir_func void @f() {
  %stack = call ptr @llvm.stacksave.p0()
  %array = alloca float, i64 4
  call void @llvm.stackrestore.p0(ptr %stack)
  ret void
}
