; The sigmoid exists for 16 and 32 bits.

; RUN: split-file %s %t
; RUN: jspirv %t/good.ll --spirv-ext=+SPV_INTEL_sigmoid -o %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv --spirv-target-env=SPV-IR -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_INTEL_sigmoid --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: not jspirv %t/good.ll -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=REFUSED
; RUN: not jspirv %t/double.ll --spirv-ext=+SPV_INTEL_sigmoid -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=DOUBLE

; SPV: Capability SigmoidINTEL
; SPV: Extension "SPV_INTEL_sigmoid"
; SPV: FSigmoidINTEL
; IR: call spir_func <2 x half> @_Z21__spirv_FSigmoidINTELDv2_Dh(<2 x half> %v)
; REFUSED: --spirv-ext={{.*}}+SPV_INTEL_sigmoid

;--- good.ll
target triple = "spir64-unknown-unknown"

define spir_func void @f(<2 x half> %v) {
  %r0 = call spir_func <2 x half> @_Z21__spirv_FSigmoidINTELDv2_Dh(<2 x half> %v)
  ret void
}

declare spir_func <2 x half> @_Z21__spirv_FSigmoidINTELDv2_Dh(<2 x half>)

;--- double.ll
; DOUBLE: floating-point 16-bit or 32-bit type
target triple = "spir64-unknown-unknown"

define spir_func void @f(double %x) {
  %r = call spir_func double @_Z21__spirv_FSigmoidINTELv(double %x)
  ret void
}

declare spir_func double @_Z21__spirv_FSigmoidINTELv(double)
