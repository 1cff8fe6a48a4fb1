; Image functions keep their signs, levels and gradients.

; RUN: jspirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv %s --spirv-tools-dis -o - | FileCheck %s --check-prefix=SPIRV
; RUN: jspirv -r %t.spv --spirv-target-env=CL1.2 -S -o - | FileCheck %s --check-prefix=OPENCL

target triple = "spir64"

define spir_func void @f(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %flat, target("spirv.Image", void, 2, 0, 0, 0, 0, 0, 0) %solid, target("spirv.Image", void, 1, 0, 0, 1, 0, 0, 0) %multi, target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 1) %out, target("spirv.Sampler") %s, <2 x i32> %at, <4 x float> %d) {
; SPIRV: OpImageSampleExplicitLod %v4uint %TempSampledImage %at Lod|ZeroExtend %float_0
; OPENCL: @_Z12read_imageui14ocl_image2d_ro11ocl_samplerDv2_i({{.*}} %flat, {{.*}} %s, <2 x i32> %at)
  %texel = call spir_func <4 x i32> @_Z12read_imageui14ocl_image2d_ro11ocl_samplerDv2_i(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %flat, target("spirv.Sampler") %s, <2 x i32> %at)
; SPIRV: %[[DX:[0-9]+]] = OpVectorShuffle %v3float %d
; SPIRV: OpImageSampleExplicitLod {{.*}} Grad %[[DX]]
; OPENCL: @_Z11read_imagef14ocl_image3d_ro11ocl_samplerDv4_fS1_S1_(
  %smooth = call spir_func <4 x float> @_Z11read_imagef14ocl_image3d_ro11ocl_samplerDv4_fS1_S1_(target("spirv.Image", void, 2, 0, 0, 0, 0, 0, 0) %solid, target("spirv.Sampler") %s, <4 x float> %d, <4 x float> %d, <4 x float> %d)
; SPIRV: OpImageRead %v4uint %multi %at Sample|ZeroExtend %uint_1
; OPENCL: @_Z12read_imageui19ocl_image2d_msaa_roDv2_ii(
  %sample = call spir_func <4 x i32> @_Z12read_imageui19ocl_image2d_msaa_roDv2_ii(target("spirv.Image", void, 1, 0, 0, 1, 0, 0, 0) %multi, <2 x i32> %at, i32 1)
; SPIRV: OpImageWrite %out %at %texel SignExtend
; OPENCL: @_Z12write_imagei14ocl_image2d_woDv2_iDv4_i(
  call spir_func void @_Z12write_imagei14ocl_image2d_woDv2_iDv4_i(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 1) %out, <2 x i32> %at, <4 x i32> %texel)
; SPIRV: %[[SIZE:[0-9]+]] = OpImageQuerySizeLod %v3uint %solid %uint_0
; SPIRV-NEXT: OpCompositeExtract %uint %[[SIZE]] 2
; OPENCL: call spir_func <4 x i32> @_Z13get_image_dim14ocl_image3d_ro(
  %depth = call spir_func i32 @_Z15get_image_depth14ocl_image3d_ro(target("spirv.Image", void, 2, 0, 0, 0, 0, 0, 0) %solid)
; SPIRV: OpImageQueryOrder
; SPIRV-NEXT: OpIAdd {{.*}} %uint_4272
  %order = call spir_func i32 @_Z23get_image_channel_order14ocl_image2d_ro(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %flat)
; COM: No OpenCL library defines a function that makes a sampled image.
; OPENCL-NOT: SampledImage
  %unused = call spir_func target("spirv.SampledImage", void, 1, 0, 0, 0, 0, 0, 0) @__spirv_SampledImage(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %flat, target("spirv.Sampler") %s)
  ret void
}

declare spir_func <4 x i32> @_Z12read_imageui14ocl_image2d_ro11ocl_samplerDv2_i(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0), target("spirv.Sampler"), <2 x i32>)
declare spir_func <4 x float> @_Z11read_imagef14ocl_image3d_ro11ocl_samplerDv4_fS1_S1_(target("spirv.Image", void, 2, 0, 0, 0, 0, 0, 0), target("spirv.Sampler"), <4 x float>, <4 x float>, <4 x float>)
declare spir_func <4 x i32> @_Z12read_imageui19ocl_image2d_msaa_roDv2_ii(target("spirv.Image", void, 1, 0, 0, 1, 0, 0, 0), <2 x i32>, i32)
declare spir_func void @_Z12write_imagei14ocl_image2d_woDv2_iDv4_i(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 1), <2 x i32>, <4 x i32>)
declare spir_func i32 @_Z15get_image_depth14ocl_image3d_ro(target("spirv.Image", void, 2, 0, 0, 0, 0, 0, 0))
declare spir_func i32 @_Z23get_image_channel_order14ocl_image2d_ro(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0))
declare spir_func target("spirv.SampledImage", void, 1, 0, 0, 0, 0, 0, 0) @__spirv_SampledImage(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0), target("spirv.Sampler"))

!opencl.ocl.version = !{!0}
!0 = !{i32 2, i32 0}
