; Images are paired with the sampler, and common operations go through the common payload.

; RUN: jspirv %s --spirv-ext=+SPV_INTEL_device_side_avc_motion_estimation -o %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv --spirv-target-env=CL2.0 -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_INTEL_device_side_avc_motion_estimation --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: not jspirv %s -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=REFUSED

; SPV: Extension "SPV_INTEL_device_side_avc_motion_estimation"
; REFUSED: --spirv-ext=+SPV_INTEL_device_side_avc_motion_estimation

target triple = "spir64"

define spir_func void @f(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %source, target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %reference, target("spirv.Sampler") %sampler) {
; SPV: TypeAvcImePayloadINTEL [[#PAYLOAD:]]
; SPV: TypeAvcImeResultINTEL [[#RESULT:]]
; SPV: SubgroupAvcImeInitializeINTEL [[#PAYLOAD]]
; IR: %new = call spir_func ptr @_Z34intel_sub_group_avc_ime_initializeDv2_thh(
  %new = call spir_func target("spirv.AvcImePayloadINTEL") @_Z34intel_sub_group_avc_ime_initializeDv2_thh(<2 x i16> zeroinitializer, i8 0, i8 0)
; SPV-NEXT: SubgroupAvcImeConvertToMcePayloadINTEL
; SPV-NEXT: SubgroupAvcMceSetAcOnlyHaarINTEL
; SPV-NEXT: SubgroupAvcMceConvertToImePayloadINTEL [[#PAYLOAD]] [[#SET:]]
; IR: @_Z40intel_sub_group_avc_mce_set_ac_only_haar37ocl_intel_sub_group_avc_mce_payload_t(
  %set = call spir_func target("spirv.AvcImePayloadINTEL") @_Z40intel_sub_group_avc_ime_set_ac_only_haar37ocl_intel_sub_group_avc_ime_payload_t(target("spirv.AvcImePayloadINTEL") %new)
; SPV-NEXT: VmeImageINTEL [[#]] [[#SOURCE:]]
; SPV-NEXT: VmeImageINTEL [[#]] [[#REFERENCE:]]
; SPV-NEXT: SubgroupAvcImeEvaluateWithSingleReferenceINTEL [[#RESULT]] [[#]] [[#SOURCE]] [[#REFERENCE]] [[#SET]]
; IR-NOT: VmeImage
; IR: @_Z54intel_sub_group_avc_ime_evaluate_with_single_reference14ocl_image2d_roS_11ocl_sampler37ocl_intel_sub_group_avc_ime_payload_t({{.*}} %source, {{.*}} %reference, {{.*}} %sampler, ptr %set)
  %found = call spir_func target("spirv.AvcImeResultINTEL") @_Z54intel_sub_group_avc_ime_evaluate_with_single_reference14ocl_image2d_roS_11ocl_sampler37ocl_intel_sub_group_avc_ime_payload_t(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %source, target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %reference, target("spirv.Sampler") %sampler, target("spirv.AvcImePayloadINTEL") %set)
  ret void
}

declare spir_func target("spirv.AvcImePayloadINTEL") @_Z34intel_sub_group_avc_ime_initializeDv2_thh(<2 x i16>, i8, i8)
declare spir_func target("spirv.AvcImePayloadINTEL") @_Z40intel_sub_group_avc_ime_set_ac_only_haar37ocl_intel_sub_group_avc_ime_payload_t(target("spirv.AvcImePayloadINTEL"))
declare spir_func target("spirv.AvcImeResultINTEL") @_Z54intel_sub_group_avc_ime_evaluate_with_single_reference14ocl_image2d_roS_11ocl_sampler37ocl_intel_sub_group_avc_ime_payload_t(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0), target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0), target("spirv.Sampler"), target("spirv.AvcImePayloadINTEL"))

!opencl.ocl.version = !{!0}
!0 = !{i32 2, i32 0}
