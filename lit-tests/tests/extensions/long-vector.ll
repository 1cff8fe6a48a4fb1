; Vectors keep lengths that OpenCL lacks.

; RUN: jspirv %s --spirv-ext=+SPV_EXT_long_vector -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv --spirv-target-env=SPV-IR -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_EXT_long_vector --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: not jspirv %s --no-legalize -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=REFUSED

; SPV: Capability LongVectorEXT
; SPV-DAG: TypeVector [[#LONG:]] [[#]] 21
; SPV-DAG: TypeVector [[#SHORT:]] [[#]] 1 {{$}}
; SPV: FAdd [[#LONG]]
; SPV: VectorShuffle [[#SHORT]]
; IR: fadd <21 x float> %v, %v
; IR: <1 x i32> <i32 20>
; REFUSED: SPV_EXT_long_vector or SPV_INTEL_vector_compute
; REFUSED: --spirv-ext=+SPV_EXT_long_vector

target triple = "spir64-unknown-unknown"

define spir_func void @f(<21 x float> %v) {
  %sum = fadd <21 x float> %v, %v
  %last = shufflevector <21 x float> %sum, <21 x float> poison, <1 x i32> <i32 20>
  ret void
}
