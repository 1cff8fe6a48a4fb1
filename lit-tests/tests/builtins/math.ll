; The sign and shape of the arguments choose the instruction.

; RUN: jspirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv %s --spirv-tools-dis -o - | FileCheck %s --check-prefix=SPIRV
; RUN: jspirv -r %t.spv --spirv-target-env=CL1.2 -S -o - | FileCheck %s --check-prefix=OPENCL
; RUN: jspirv -r %t.spv --spirv-target-env=SPV-IR -S -o - | FileCheck %s --check-prefix=FRIENDLY

target triple = "spir64"

define spir_func void @f(i32 %i, <4 x float> %v, float %x, ptr addrspace(1) %p, <2 x i32> %w) {
; SPIRV: OpExtInst {{.*}} u_max
; OPENCL: call spir_func i32 @_Z3maxjj(i32 %i, i32 1)
; FRIENDLY: call spir_func i32 @_Z17__spirv_ocl_u_maxjj(i32 %i, i32 1)
  %unsigned = call spir_func i32 @_Z3maxjj(i32 %i, i32 1)
; SPIRV: OpExtInst {{.*}} s_upsample
; OPENCL: @_Z8upsampleij(
  %joined = call spir_func i64 @_Z8upsampleij(i32 %i, i32 %i)
; SPIRV: OpVectorShuffle
; SPIRV-NEXT: OpExtInst {{.*}} fmax %
; OPENCL: @_Z4fmaxDv4_fS_(<4 x float> %v,
  %mixed = call spir_func <4 x float> @_Z3maxDv4_ff(<4 x float> %v, float %x)
; SPIRV: OpIsNan
; OPENCL: call spir_func <4 x i32> @_Z5isnanDv4_f(
; OPENCL: %nan = select <4 x i1> %{{.*}}, <4 x i32> splat (i32 -1), <4 x i32> zeroinitializer
; FRIENDLY: call spir_func <4 x i8> @_Z13__spirv_IsNanDv4_f(
  %nan = call spir_func <4 x i32> @_Z5isnanDv4_f(<4 x float> %v)
; SPIRV: OpSLessThan
; SPIRV-NEXT: OpAny
; OPENCL: call spir_func i32 @_Z3anyDv2_c(
  %any = call spir_func i32 @_Z3anyDv2_i(<2 x i32> %w)
; SPIRV: OpFMul
  %product = call spir_func float @_Z3dotff(float %x, float %x)
; SPIRV: OpExtInst {{.*}} vloadn {{.*}} 4
; OPENCL: @_Z6vload4mPU3AS1Kf(i64 1, ptr addrspace(1) %p)
; FRIENDLY: @_Z26__spirv_ocl_vloadn_Rfloat4mPU3AS1Kfi(i64 1, ptr addrspace(1) %p, i32 4)
  %loaded = call spir_func <4 x float> @_Z6vload4mPU3AS1Kf(i64 1, ptr addrspace(1) %p)
; SPIRV: OpExtInst {{.*}} vstore_halfn_r {{.*}} RTZ
; OPENCL: @_Z16vstore_half4_rtzDv4_fmPU3AS1Dh(
  call spir_func void @_Z16vstore_half4_rtzDv4_fmPU3AS1Dh(<4 x float> %v, i64 0, ptr addrspace(1) %p)
; SPIRV: OpConvertFToU
; OPENCL: @_Z21convert_uchar_sat_rtpf(float %x)
; FRIENDLY: @_Z34__spirv_ConvertFToU_Ruchar_sat_rtpf(float %x)
  %byte = call spir_func i8 @_Z21convert_uchar_sat_rtpf(float %x)
; SPIRV: OpSatConvertUToS
; OPENCL: @_Z15convert_int_satj(i32 %i)
  %signed = call spir_func i32 @_Z15convert_int_satj(i32 %i)
; OPENCL: %wide = call spir_func <2 x i64> @_Z13convert_long2Dv2_j(<2 x i32> %w)
; FRIENDLY: %wide = zext <2 x i32> %w to <2 x i64>
  %wide = zext <2 x i32> %w to <2 x i64>
  ret void
}

declare spir_func i32 @_Z3maxjj(i32, i32)
declare spir_func i64 @_Z8upsampleij(i32, i32)
declare spir_func <4 x float> @_Z3maxDv4_ff(<4 x float>, float)
declare spir_func <4 x i32> @_Z5isnanDv4_f(<4 x float>)
declare spir_func i32 @_Z3anyDv2_i(<2 x i32>)
declare spir_func float @_Z3dotff(float, float)
declare spir_func <4 x float> @_Z6vload4mPU3AS1Kf(i64, ptr addrspace(1))
declare spir_func void @_Z16vstore_half4_rtzDv4_fmPU3AS1Dh(<4 x float>, i64, ptr addrspace(1))
declare spir_func i8 @_Z21convert_uchar_sat_rtpf(float)
declare spir_func i32 @_Z15convert_int_satj(i32)

!opencl.ocl.version = !{!0}
!0 = !{i32 2, i32 0}
