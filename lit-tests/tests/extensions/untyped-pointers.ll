; Pointers lose their pointees, and builtins still get theirs back.

; RUN: jspirv %s --spirv-ext=+SPV_KHR_untyped_pointers -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv --spirv-target-env=CL2.0 -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_KHR_untyped_pointers --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv %s --spirv-text -o - | FileCheck %s --check-prefix=OFF --implicit-check-not=Untyped

; SPV: Extension "SPV_KHR_untyped_pointers"

target triple = "spir64"

; OFF: TypePointer
; SPV: TypeUntypedPointerKHR
define spir_func void @f(ptr addrspace(1) %p) {
; IR: load float, ptr addrspace(1) %p
  %x = load float, ptr addrspace(1) %p
; IR: @_Z5frexpfPU3AS1i(float %x,
  %fraction = call spir_func float @_Z5frexpfPU3AS1i(float %x, ptr addrspace(1) %p)
  ret void
}

declare spir_func float @_Z5frexpfPU3AS1i(float, ptr addrspace(1))

!opencl.ocl.version = !{!0}
!0 = !{i32 2, i32 0}
