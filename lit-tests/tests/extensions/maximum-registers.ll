; A limit on registers is an execution mode, and otherwise an annotation or a warning.

; RUN: split-file %s %t
; RUN: jspirv %t/good.ll --spirv-ext=+SPV_INTEL_maximum_registers -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv --spirv-target-env=SPV-IR -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_INTEL_maximum_registers --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv %t/good.ll --spirv-text -o %t.spt 2>&1 | FileCheck %s --check-prefix=WARNING
; RUN: FileCheck %s --check-prefix=PLAIN --implicit-check-not=RegisterLimits < %t.spt
; RUN: not jspirv %t/twice.ll --spirv-ext=+SPV_INTEL_maximum_registers -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=TWICE
; RUN: not jspirv %t/unknown.ll --spirv-ext=+SPV_INTEL_maximum_registers -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=UNKNOWN
; RUN: not jspirv %t/empty.ll --spirv-ext=+SPV_INTEL_maximum_registers -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=EMPTY

; SPV: Capability RegisterLimitsINTEL
; SPV: EntryPoint 6 [[#COUNT:]] "count"
; SPV: EntryPoint 6 [[#NAMED:]] "named"
; SPV: EntryPoint 6 [[#ID:]] "id"
; SPV-DAG: ExecutionMode [[#COUNT]] 6461 2
; SPV-DAG: ExecutionMode [[#NAMED]] 6463 0
; SPV-DAG: ExecutionModeId [[#ID]] 6462 [[#LIMIT:]]
; SPV: Constant [[#]] [[#LIMIT]] 192

; IR-DAG: !{ptr @count, i32 6461, i32 2}
; IR-DAG: !{ptr @named, i32 6463, !"AutoINTEL"}
; IR-DAG: !{ptr @id, i32 6462, ![[#NODE:]]}
; IR-DAG: ![[#NODE]] = !{i32 192}

; WARNING: warning: !RegisterAllocMode is left out: {{.*}}+SPV_INTEL_maximum_registers
; PLAIN: UserSemantic "num-thread-per-eu 4"
; PLAIN: UserSemantic "num-thread-per-eu 0"

;--- good.ll
target triple = "spir64-unknown-unknown"

define spir_kernel void @count() !RegisterAllocMode !0 {
  ret void
}

define spir_kernel void @named() !RegisterAllocMode !1 {
  ret void
}

define spir_kernel void @id() !RegisterAllocMode !2 {
  ret void
}

!0 = !{i32 2}
!1 = !{!"AutoINTEL"}
!2 = !{!3}
!3 = !{i32 192}

;--- twice.ll
; TWICE: error: a kernel can have only one limit on its registers
target triple = "spir64-unknown-unknown"

define spir_kernel void @k() !RegisterAllocMode !0 {
  ret void
}

!0 = !{i32 64}
!1 = !{ptr @k, i32 6463, !"AutoINTEL"}
!spirv.ExecutionMode = !{!1}

;--- unknown.ll
; UNKNOWN: error: unknown limit on registers 'Many'
target triple = "spir64-unknown-unknown"

define spir_kernel void @k() !RegisterAllocMode !0 {
  ret void
}

!0 = !{!"Many"}

;--- empty.ll
; EMPTY: error: a limit on registers must be one 32-bit count, or one name
target triple = "spir64-unknown-unknown"

define spir_kernel void @k() !RegisterAllocMode !0 {
  ret void
}

!0 = !{}
