; A user's function is no builtin, even if it has a builtin's name.

; RUN: jspirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv %s --spirv-tools-dis -o - | FileCheck %s --check-prefix=SPIRV
; RUN: jspirv -r %t.spv --spirv-target-env=CL1.2 -S -o - | FileCheck %s --check-prefix=OPENCL

target triple = "spir64"

; SPIRV-DAG: LinkageAttributes "_Z3sini" Import
; SPIRV-DAG: LinkageAttributes "_Z3maxfi" Import
; SPIRV-DAG: LinkageAttributes "_Z6length5Point" Import
; SPIRV-DAG: LinkageAttributes "_Z10atomic_addPU3AS1Vff" Import

; COM: The builtin that the body needs must not become a call of the function itself.
; OPENCL: define spir_func i32 @_Z3maxii.user(
; OPENCL: call spir_func i32 @_Z3maxii(
define spir_func i32 @_Z3maxii(i32 %a, i32 %b) {
  %larger = call spir_func i32 @_Z17__spirv_ocl_s_maxii(i32 %a, i32 %b)
  %result = add i32 %larger, 1
  ret i32 %result
}

define spir_func void @f(float %x, ptr addrspace(1) %p) {
; OPENCL: %own = call spir_func i32 @_Z3maxii.user(i32 1, i32 2)
  %own = call spir_func i32 @_Z3maxii(i32 1, i32 2)
  %integer = call spir_func i32 @_Z3sini(i32 1)
  %mixed = call spir_func float @_Z3maxfi(float %x, i32 1)
  %point = call spir_func float @_Z6length5Point(float %x)
  %sum = call spir_func float @_Z10atomic_addPU3AS1Vff(ptr addrspace(1) %p, float %x)
  ret void
}

declare spir_func i32 @_Z17__spirv_ocl_s_maxii(i32, i32)
declare spir_func i32 @_Z3sini(i32)
declare spir_func float @_Z3maxfi(float, i32)
declare spir_func float @_Z6length5Point(float)
declare spir_func float @_Z10atomic_addPU3AS1Vff(ptr addrspace(1), float)

!opencl.ocl.version = !{!0}
!0 = !{i32 2, i32 0}
