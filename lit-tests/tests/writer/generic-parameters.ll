; A mangled name gives a parameter's pointee, unless it leaves out the generic address space.
; RUN: jspirv %s -o %t.spv && spirv-val %t.spv
; RUN: jspirv %s --spirv-tools-dis -o - | FileCheck %s

target triple = "spir64-unknown-unknown"

; CHECK: %unnamed = OpFunctionParameter %_ptr_Generic_uchar
; CHECK: %named = OpFunctionParameter %_ptr_Generic_float
define spir_func void @_Z1fPfPU3AS4f(ptr addrspace(4) %unnamed, ptr addrspace(4) %named) {
  store float 1.0, ptr addrspace(4) %unnamed
  ret void
}
