; Each microscaling format has conversions. A packed side needs no narrow integer type.

; RUN: split-file %s %t
; RUN: jspirv %t/good.ll --spirv-ext=+SPV_EXT_ocp_microscaling_types,+SPV_INTEL_arbitrary_precision_integers -o %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv --spirv-target-env=SPV-IR -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_EXT_ocp_microscaling_types,+SPV_INTEL_arbitrary_precision_integers --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: not jspirv %t/good.ll -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=REFUSED
; RUN: not jspirv %t/narrow.ll --spirv-ext=+SPV_EXT_ocp_microscaling_types,+SPV_INTEL_arbitrary_precision_integers -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=NARROW

; SPV: Capability Float6EXT
; SPV: Capability Float4EXT
; SPV: Capability Float8UnsignedE8M0EXT
; SPV: Capability MXInt8EXT
; SPV: Capability BitcastExtractEXT
; SPV-DAG: TypeFloat [[#]] 4 4225
; SPV-DAG: TypeFloat [[#]] 6 4223
; SPV-DAG: TypeFloat [[#]] 6 4224
; SPV-DAG: TypeFloat [[#]] 8 4226
; SPV-DAG: TypeFloat [[#]] 8 4227
; SPV: BitcastExtractEXT
; IR: call spir_func <8 x i4> @_Z36__builtin_spirv_ConvertFP16ToE2M1EXTDv8_Dh(
; IR-NEXT: bitcast <8 x i4> %{{.*}} to i32
; IR-NEXT: call spir_func i6 @{{.*}}__spirv_BitcastExtractEXT_R
; IR-NEXT: call spir_func i6 @_Z36__builtin_spirv_ConvertE2M3ToE3M2EXT
; IR-NEXT: call spir_func i8 @_Z38__builtin_spirv_ConvertE8M0ToMXInt8EXTc(
; REFUSED: --spirv-ext=+SPV_EXT_ocp_microscaling_types,+SPV_INTEL_arbitrary_precision_integers

;--- good.ll
target triple = "spir64-unknown-unknown"

define spir_func void @f(<8 x half> %v, i8 %scale) {
  %packed = call spir_func i32 @_Z36__builtin_spirv_ConvertFP16ToE2M1EXTDv8_Dh(<8 x half> %v)
  %field = call spir_func i6 @_Z25__spirv_BitcastExtractEXTii(i32 %packed, i32 6)
  %a = call spir_func i6 @_Z36__builtin_spirv_ConvertE2M3ToE3M2EXTi(i6 %field)
  %b = call spir_func i8 @_Z38__builtin_spirv_ConvertE8M0ToMXInt8EXTc(i8 %scale)
  ret void
}

declare spir_func i32 @_Z36__builtin_spirv_ConvertFP16ToE2M1EXTDv8_Dh(<8 x half>)
declare spir_func i6 @_Z25__spirv_BitcastExtractEXTii(i32, i32)
declare spir_func i6 @_Z36__builtin_spirv_ConvertE2M3ToE3M2EXTi(i6)
declare spir_func i8 @_Z38__builtin_spirv_ConvertE8M0ToMXInt8EXTc(i8)

;--- narrow.ll
; NARROW: Base must have wider components than the result
target triple = "spir64-unknown-unknown"

define spir_func void @f(i8 %x) {
  %r = call spir_func i8 @_Z25__spirv_BitcastExtractEXTci(i8 %x, i32 0)
  ret void
}

declare spir_func i8 @_Z25__spirv_BitcastExtractEXTci(i8, i32)
