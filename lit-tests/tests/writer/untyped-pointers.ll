; Pointers are untyped, but for arrays, vectors, handles and what is passed by value.
; RUN: jspirv %s --spirv-ext=+SPV_KHR_untyped_pointers -o %t.spv && spirv-val %t.spv
; RUN: jspirv %s --spirv-ext=+SPV_KHR_untyped_pointers --spirv-tools-dis -o - | FileCheck %s

target triple = "spir64-unknown-unknown"

%pair = type { i32, [4 x float] }

; CHECK: OpCapability UntypedPointersKHR
; CHECK-LABEL: %by_value = OpFunction
; CHECK: %whole = OpFunctionParameter %_ptr_Function_pair
; CHECK: %first = OpUntypedInBoundsPtrAccessChainKHR %_ptr_Function %pair %whole
; CHECK: %array = OpInBoundsPtrAccessChain %_ptr_Function__arr_float_ulong_4 %whole
define spir_func i32 @by_value(ptr byval(%pair) %whole) {
  %first = getelementptr inbounds %pair, ptr %whole, i64 0, i32 0
  %array = getelementptr inbounds %pair, ptr %whole, i64 0, i32 1
  %v = load i32, ptr %first
  ret i32 %v
}

; CHECK: %local = OpUntypedVariableKHR %_ptr_Function Function %pair
; CHECK: [[TYPED:%[0-9]+]] = OpBitcast %_ptr_Function_pair %local
; CHECK: OpFunctionCall %uint %by_value [[TYPED]]
define spir_kernel void @k() {
  %local = alloca %pair
  %r = call spir_func i32 @by_value(ptr byval(%pair) %local)
  ret void
}
