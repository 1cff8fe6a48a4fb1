; Only a format string outside constant memory needs the extension.

; RUN: jspirv %s --spirv-ext=+SPV_EXT_relaxed_printf_string_address_space -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_EXT_relaxed_printf_string_address_space --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: not jspirv %s -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=REFUSED

; SPV: Extension "SPV_EXT_relaxed_printf_string_address_space"
; SPV-COUNT-2: printf
; IR: call spir_func i32 (ptr addrspace(2), ...) @printf(ptr addrspace(2) %constant
; IR: call spir_func i32 @_Z18__spirv_ocl_printfPU3AS1ci(ptr addrspace(1) %global, i32 2)
; REFUSED: :[[#@LINE+7]]:[[#]]: error: RequiresExtension
; REFUSED: --spirv-ext=+SPV_EXT_relaxed_printf_string_address_space

target triple = "spir64-unknown-unknown"

define spir_func void @f(ptr addrspace(2) %constant, ptr addrspace(1) %global) {
  %a = call spir_func i32 (ptr addrspace(2), ...) @printf(ptr addrspace(2) %constant, i32 1)
  %b = call spir_func i32 @_Z18__spirv_ocl_printfPU3AS1ci(ptr addrspace(1) %global, i32 2)
  ret void
}

declare spir_func i32 @printf(ptr addrspace(2), ...)

declare spir_func i32 @_Z18__spirv_ocl_printfPU3AS1ci(ptr addrspace(1), i32)
