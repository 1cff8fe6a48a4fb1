; Both spellings of fma use the instruction if it is enabled, and OpenCL.std otherwise.

; RUN: jspirv %s --spirv-ext=+SPV_KHR_fma -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv --spirv-target-env=SPV-IR -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_KHR_fma --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv %s --spirv-text -o - | FileCheck %s --check-prefix=PLAIN --implicit-check-not=KHR

; SPV: Capability FMAKHR
; SPV-COUNT-2: FmaKHR
; SPV: fmax
; IR: call <2 x double> @llvm.fma.v2f64(
; IR: call float @llvm.fma.f32(
; PLAIN-COUNT-2: ExtInst {{.*}} fma {{[0-9]}}

target triple = "spir64-unknown-unknown"

define spir_func void @f(<2 x double> %v, float %x) {
  %a = call <2 x double> @llvm.fma.v2f64(<2 x double> %v, <2 x double> %v, <2 x double> %v)
  %b = call spir_func float @_Z3fmafff(float %x, float %x, float %x)
  %c = call spir_func float @_Z4fmaxff(float %x, float %b)
  ret void
}

declare <2 x double> @llvm.fma.v2f64(<2 x double>, <2 x double>, <2 x double>)
declare spir_func float @_Z3fmafff(float, float, float)
declare spir_func float @_Z4fmaxff(float, float)

!0 = !{i32 2, i32 0}
!opencl.ocl.version = !{!0}
