; The i32 samplers of SPIR 1.2 become handles, from the kernel down to the read.
; RUN: jspirv %s -o %t.spv && spirv-val %t.spv
; RUN: jspirv %s --spirv-tools-dis -o - | FileCheck %s

target triple = "spir64-unknown-unknown"

; CHECK: [[SAMPLER:%.*]] = OpTypeSampler
; CHECK: [[LITERAL:%.*]] = OpConstantSampler [[SAMPLER]] None 0 Nearest
; CHECK: %passed = OpFunctionParameter [[SAMPLER]]
; CHECK: OpSampledImage %{{.*}} %source %passed
define spir_func <4 x float> @fetch(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %source, i32 %passed) {
  %texel = call spir_func <4 x float> @_Z11read_imagef14ocl_image2d_ro11ocl_samplerDv2_i(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %source, i32 %passed, <2 x i32> zeroinitializer)
  ret <4 x float> %texel
}

; CHECK: %given = OpFunctionParameter [[SAMPLER]]
; CHECK: OpFunctionCall %v4float %fetch %image %given
; CHECK: OpFunctionCall %v4float %fetch %image [[LITERAL]]
define spir_kernel void @k(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %image, i32 %given) !kernel_arg_base_type !0 {
  %slot = alloca i32
  store i32 %given, ptr %slot
  %loaded = load i32, ptr %slot
  %first = call spir_func <4 x float> @fetch(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %image, i32 %loaded)
  %second = call spir_func <4 x float> @fetch(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %image, i32 16)
  ret void
}

declare spir_func <4 x float> @_Z11read_imagef14ocl_image2d_ro11ocl_samplerDv2_i(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0), i32, <2 x i32>)

!opencl.ocl.version = !{!1}
!0 = !{!"image2d_t", !"sampler_t"}
!1 = !{i32 1, i32 2}
