; Intrinsics that are one instruction, or a few.
; RUN: jspirv %s -o %t.spv && spirv-val %t.spv
; RUN: jspirv %s --spirv-tools-dis -o - | FileCheck %s
; RUN: jspirv %s --spirv-replace-fmuladd-with-ocl-mad=false --spirv-tools-dis -o - | not grep mad

target triple = "spir64-unknown-unknown"

; CHECK: OpDecorate %clamped SaturatedConversion
; CHECK: OpDecorate %narrow FPRoundingMode RTZ
define spir_func float @math(float %x, double %d, <2 x float> %v, i32 %n) {
; CHECK: %exact = OpExtInst %float %[[#]] sqrt %x
  %exact = call float @llvm.sqrt.f32(float %x)
; CHECK: %rough = OpExtInst %float %[[#]] native_sqrt %x
  %rough = call afn float @llvm.sqrt.f32(float %x)
; CHECK: %rough_double = OpExtInst %double %[[#]] sqrt %d
  %rough_double = call afn double @llvm.sqrt.f64(double %d)
; CHECK: [[EACH:%[0-9]+]] = OpCompositeConstruct %v2uint %n %n
; CHECK: %power = OpExtInst %v2float %[[#]] pown %v [[EACH]]
  %power = call <2 x float> @llvm.powi.v2f32.i32(<2 x float> %v, i32 %n)
; CHECK: %fused = OpExtInst %float %[[#]] mad %x %x %x
  %fused = call float @llvm.fmuladd.f32(float %x, float %x, float %x)
; CHECK: %zeros = OpExtInst %uint %[[#]] clz %n{{$}}
  %zeros = call i32 @llvm.ctlz.i32(i32 %n, i1 true)
; CHECK: [[GREATER:%[0-9]+]] = OpSGreaterThan %bool %n %zeros
; CHECK: %most = OpSelect %uint [[GREATER]] %n %zeros
  %most = call i32 @llvm.smax.i32(i32 %n, i32 %zeros)
  %clamped = call i32 @llvm.fptosi.sat.i32.f32(float %x)
; CHECK: %narrow = OpFConvert %float %d
  %narrow = call float @llvm.experimental.constrained.fptrunc.f32.f64(double %d, metadata !"round.towardzero", metadata !"fpexcept.ignore")
; CHECK: OpExtInst %float %[[#]] sincos %x [[PLACE:%[0-9]+]]
; CHECK: [[COSINE:%[0-9]+]] = OpLoad %float [[PLACE]]
; CHECK: OpReturnValue [[COSINE]]
  %both = call { float, float } @llvm.sincos.f32(float %x)
  %cosine = extractvalue { float, float } %both, 1
  ret float %cosine
}
