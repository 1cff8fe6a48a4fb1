; A bound on the error survives exactly, on instructions and on calls.

; RUN: split-file %s %t
; RUN: jspirv %t/good.ll --spirv-ext=+SPV_INTEL_fp_max_error -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_INTEL_fp_max_error --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: not jspirv %t/good.ll --no-legalize -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=REFUSED
; RUN: jspirv %t/good.ll --spirv-text -o %t.spt 2>&1 | FileCheck %s --check-prefix=WARNING
; RUN: not grep FPMaxError %t.spt
; RUN: not jspirv %t/word.ll --spirv-ext=+SPV_INTEL_fp_max_error -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=WORD

; SPV: Capability FPMaxErrorINTEL
; SPV: Decorate [[#QUOTIENT:]] FPMaxErrorDecorationINTEL 1056964608
; SPV: Decorate [[#SINE:]] FPMaxErrorDecorationINTEL 1065353217
; SPV: Decorate [[#LOOSE:]] FPMaxErrorDecorationINTEL 1077936128
; SPV: FDiv [[#]] [[#QUOTIENT]]
; SPV: ExtInst [[#]] [[#SINE]] [[#]] sin
; SPV: FDiv [[#]] [[#LOOSE]]
; IR: %quotient = fdiv float %x, %y, !fpbuiltin-max-error ![[#HALF:]]
; IR: %sine = call spir_func float @_Z3sinf(float %x) #[[#SINE:]]
; IR: attributes #[[#SINE]] = { {{.*}}"fpbuiltin-max-error"="1.00000011920928955078125"
; IR: ![[#HALF]] = !{!"0.500000"}
; WARNING: warning: a device may be less accurate than fpbuiltin-max-error asks
; REFUSED: --spirv-ext=+SPV_INTEL_fp_max_error

;--- good.ll
target triple = "spir64-unknown-unknown"

define spir_func void @f(float %x, float %y) {
  %quotient = call float @llvm.fpbuiltin.fdiv.f32(float %x, float %y) "fpbuiltin-max-error"="0.5"
  %sine = call float @llvm.fpbuiltin.sin.f32(float %x) "fpbuiltin-max-error"="1.0000001"
  %loose = fdiv float %y, %x, !fpmath !0
  ret void
}

declare float @llvm.fpbuiltin.fdiv.f32(float, float)
declare float @llvm.fpbuiltin.sin.f32(float)

!0 = !{float 3.0}
!1 = !{i32 2, i32 0}
!opencl.ocl.version = !{!1}

;--- word.ll
; WORD: fpbuiltin-max-error must be a finite number that is not negative
target triple = "spir64-unknown-unknown"

define spir_func void @f(float %x) {
  %r = call float @llvm.fpbuiltin.cos.f32(float %x) "fpbuiltin-max-error"="small"
  ret void
}

declare float @llvm.fpbuiltin.cos.f32(float)
