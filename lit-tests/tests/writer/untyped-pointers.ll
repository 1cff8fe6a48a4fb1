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

; These need a pointee, and what an access chain steps over may not be a pointer.
; CHECK: OpUntypedPtrAccessChainKHR %_ptr_Function %_arr__ptr_Function_ulong_1 %list %uint_1
; CHECK: [[OBJECT:%[0-9]+]] = OpBitcast %_ptr_Function_float %number
; CHECK: OpLifetimeStart [[OBJECT]] 0
; CHECK: [[FLOATS:%[0-9]+]] = OpBitcast %_ptr_Function_float %number
; CHECK: vloadn %ulong_0 [[FLOATS]] 2
define spir_func void @typed_uses(ptr %list) {
  %number = alloca float
  %second = getelementptr ptr, ptr %list, i32 1
  call void @llvm.lifetime.start.p0(ptr %number)
  %two = call spir_func <2 x float> @__spirv_ocl_vloadn_Rfloat2(i64 0, ptr %number, i32 2)
  ret void
}

declare spir_func <2 x float> @__spirv_ocl_vloadn_Rfloat2(i64, ptr, i32)
