; A __spirv_* call is the instruction that it names, with literals where the grammar has them.
; RUN: jspirv %s -o %t.spv && spirv-val %t.spv
; RUN: jspirv %s --spirv-tools-dis -o - | FileCheck %s

target triple = "spir64-unknown-unknown"

%pair = type { i32, i32 }
%half = type { half }

; CHECK: OpDecorate %byte SaturatedConversion
; CHECK: OpDecorate %byte FPRoundingMode RTP
; CHECK: OpDecorate %tuned SpecId 7
; CHECK: %tuned = OpSpecConstant %uint 42
; CHECK: %flag = OpSpecConstantTrue %bool
; CHECK: %both = OpSpecConstantComposite %v2uint %tuned %uint_1
define spir_func void @calls(float %x, i32 %n, ptr %out, ptr addrspace(1) %in, ptr %h, ptr %g) {
  %byte = call spir_func i8 @_Z34__spirv_ConvertFToU_Ruchar_sat_rtpf(float %x)
  %tuned = call spir_func i32 @_Z20__spirv_SpecConstantii(i32 7, i32 42)
  %flag = call spir_func i1 @_Z20__spirv_SpecConstantia(i32 8, i8 1)
  %both = call spir_func <2 x i32> @_Z29__spirv_SpecConstantCompositeii(i32 %tuned, i32 1)
; CHECK: %total = OpGroupIAdd %uint %uint_2 InclusiveScan %n
  %total = call spir_func i32 @_Z17__spirv_GroupIAddiii(i32 2, i32 1, i32 %n)
; CHECK: [[CARRIED:%[0-9]+]] = OpIAddCarry %pair %n %total
; CHECK: OpStore %out [[CARRIED]]
  call spir_func void @_Z17__spirv_IAddCarryii(ptr sret(%pair) %out, i32 %n, i32 %total)
; CHECK: %four = OpExtInst %v4float %[[#]] vloadn %ulong_0 %in 4
  %four = call spir_func <4 x float> @_Z26__spirv_ocl_vloadn_Rfloat4mPU3AS1Kfi(i64 0, ptr addrspace(1) %in, i32 4)
; The result's type outranks the mangled name.
; CHECK: [[WIDE:%[0-9]+]] = OpBitcast %_ptr_CrossWorkgroup_double %in
; CHECK: %loaded = OpLoad %double [[WIDE]] Volatile|Aligned 8
  %loaded = call spir_func double @_Z12__spirv_LoadPU3AS1fii(ptr addrspace(1) %in, i32 3, i32 8)
; A number that is wrapped in a struct is shuffled from the argument into the result.
; CHECK: OpLoad %{{.*}} %g
; CHECK: OpGroupNonUniformShuffle %half{{.*}} %uint_3
; CHECK: OpStore %h
  call spir_func void @_Z30__spirv_GroupNonUniformShufflei4halfj(ptr sret(%half) %h, i32 3, ptr byval(%half) %g, i32 %n)
  ret void
}

; A dimension past the last has size 1.
; CHECK: [[EXISTS:%[0-9]+]] = OpULessThan %bool %dimension %uint_3
; CHECK: %size = OpSelect %ulong [[EXISTS]] %[[#]] %ulong_1
define spir_func i64 @variable(i32 %dimension) {
  %size = call spir_func i64 @_Z28__spirv_BuiltInWorkgroupSizei(i32 %dimension)
  ret i64 %size
}

declare spir_func i8 @_Z34__spirv_ConvertFToU_Ruchar_sat_rtpf(float)
declare spir_func i32 @_Z20__spirv_SpecConstantii(i32, i32)
declare spir_func i1 @_Z20__spirv_SpecConstantia(i32, i8)
declare spir_func <2 x i32> @_Z29__spirv_SpecConstantCompositeii(i32, i32)
declare spir_func i32 @_Z17__spirv_GroupIAddiii(i32, i32, i32)
declare spir_func void @_Z17__spirv_IAddCarryii(ptr sret(%pair), i32, i32)
declare spir_func <4 x float> @_Z26__spirv_ocl_vloadn_Rfloat4mPU3AS1Kfi(i64, ptr addrspace(1), i32)
declare spir_func double @_Z12__spirv_LoadPU3AS1fii(ptr addrspace(1), i32, i32)
declare spir_func void @_Z30__spirv_GroupNonUniformShufflei4halfj(ptr sret(%half), i32, ptr byval(%half), i32)
declare spir_func i64 @_Z28__spirv_BuiltInWorkgroupSizei(i32)
