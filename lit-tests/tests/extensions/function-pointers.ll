; A function is stored, loaded and called through its address.

; RUN: jspirv %s --spirv-ext=+SPV_INTEL_function_pointers -o %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv --spirv-target-env=CL2.0 -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_INTEL_function_pointers --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: not jspirv %s -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=REFUSED

; SPV: Extension "SPV_INTEL_function_pointers"
; REFUSED: --spirv-ext=+SPV_INTEL_function_pointers

target triple = "spir64"

; SPV: ConstantFunctionPointerINTEL
define internal spir_func i32 @twice(i32 %x) {
  %sum = add i32 %x, %x
  ret i32 %sum
}

define spir_func i32 @f(ptr %slot) {
; IR: store ptr @twice, ptr %slot
  store ptr @twice, ptr %slot
  %callee = load ptr, ptr %slot
; SPV: FunctionPointerCallINTEL
; IR: call spir_func i32 %callee(i32 1)
  %result = call spir_func i32 %callee(i32 1)
  ret i32 %result
}



!opencl.ocl.version = !{!0}
!0 = !{i32 2, i32 0}
