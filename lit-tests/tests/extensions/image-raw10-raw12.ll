; Only a test for one of the two data types needs the extension.

; RUN: jspirv %s --spirv-ext=+SPV_EXT_image_raw10_raw12 -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv --spirv-target-env=SPV-IR -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_EXT_image_raw10_raw12 --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: not jspirv %s -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=REFUSED
; RUN: sed "s/4324/4304/" %s | jspirv -o %t.plain.spv

; SPV: Extension "SPV_EXT_image_raw10_raw12"
; REFUSED: --spirv-ext=+SPV_EXT_image_raw10_raw12

target triple = "spir64"

define spir_func i1 @f(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %image) {
; IR: __spirv_ImageQueryFormat
; IR: icmp eq i32 %type, 4324
  %type = call spir_func i32 @_Z27get_image_channel_data_type14ocl_image2d_ro(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %image)
  %raw12 = icmp eq i32 %type, 4324
  ret i1 %raw12
}

declare spir_func i32 @_Z27get_image_channel_data_type14ocl_image2d_ro(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0))

!opencl.ocl.version = !{!0}
!0 = !{i32 2, i32 0}
