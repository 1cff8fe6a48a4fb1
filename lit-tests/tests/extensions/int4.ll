; Four-bit integers are moved and converted as they are, and computed with in 32 bits.

; RUN: split-file %s %t
; RUN: jspirv %t/good.ll --spirv-ext=+SPV_INTEL_int4,+SPV_KHR_cooperative_matrix -o %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv --spirv-target-env=SPV-IR -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_INTEL_int4,+SPV_KHR_cooperative_matrix --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: not jspirv %t/good.ll -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=REFUSED
; RUN: not jspirv %t/global.ll --spirv-ext=+SPV_INTEL_int4,+SPV_KHR_cooperative_matrix -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=GLOBAL

; SPV: Capability Int4TypeINTEL
; SPV: Capability Int4CooperativeMatrixINTEL
; SPV-NOT: ArbitraryPrecision
; SPV-DAG: TypeInt [[#I4:]] 4 0
; SPV-DAG: TypeInt [[#I32:]] 32 0
; SPV: SConvert [[#I32]] [[#LEFT:]]
; SPV-NEXT: SConvert [[#I32]] [[#RIGHT:]]
; SPV-NEXT: SDiv [[#I32]] [[#WIDE:]] [[#LEFT]] [[#RIGHT]]
; SPV-NEXT: UConvert [[#I4]] [[#QUOTIENT:]] [[#WIDE]]
; SPV-NEXT: UConvert [[#I32]] [[#EXTENDED:]] [[#QUOTIENT]]
; SPV: ULessThan [[#]] [[#]] [[#EXTENDED]]
; SPV: Bitcast [[#]] [[#UNPACKED:]]
; SPV-NEXT: ConvertSToF [[#]] [[#]] [[#UNPACKED]]
; SPV: Switch [[#]] [[#]] 13 [[#]]

; IR: %quotient = trunc i32 %{{.*}} to i4
; IR: %[[#UNPACKED:]] = bitcast i8 %pair to <2 x i4>
; IR: call spir_func <2 x half> @_Z38__builtin_spirv_ConvertInt4ToFP16INTELDv2_i(<2 x i4> %[[#UNPACKED]])
; IR: call spir_func target("spirv.CooperativeMatrixKHR", i4, 3, 8, 16, 2)
; REFUSED: --spirv-ext=+SPV_INTEL_int4

;--- good.ll
target triple = "spir64-unknown-unknown"

define spir_func void @f(i4 %a, i4 %b, i8 %pair) {
  %quotient = sdiv i4 %a, %b
  %least = call i4 @llvm.umin.i4(i4 %quotient, i4 %b)
  %halves = call spir_func <2 x half> @_Z38__builtin_spirv_ConvertInt4ToFP16INTELc(i8 %pair)
  %matrix = call spir_func target("spirv.CooperativeMatrixKHR", i4, 3, 8, 16, 2) @_Z26__spirv_CompositeConstructi(i4 %least)
  switch i4 %a, label %other [ i4 -3, label %match ]
match:
  ret void
other:
  ret void
}

declare i4 @llvm.umin.i4(i4, i4)
declare spir_func <2 x half> @_Z38__builtin_spirv_ConvertInt4ToFP16INTELc(i8)
declare spir_func target("spirv.CooperativeMatrixKHR", i4, 3, 8, 16, 2) @_Z26__spirv_CompositeConstructi(i4)

;--- global.ll
; GLOBAL: SPV_INTEL_int4 has i4 outside private memory only in vectors of even length
target triple = "spir64-unknown-unknown"

@g = addrspace(1) global [2 x i4] zeroinitializer
