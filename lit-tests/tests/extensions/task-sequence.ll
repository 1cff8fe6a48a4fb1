; The task is named directly, so it needs no function pointer. Variables move to the first block.
; spirv-val does not know that this instruction may name a function.

; RUN: split-file %s %t
; RUN: jspirv %t/good.ll --spirv-ext=+SPV_INTEL_task_sequence -o %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv --spirv-target-env=SPV-IR -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_INTEL_task_sequence --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: not jspirv %t/good.ll -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=REFUSED
; RUN: not jspirv %t/bad.ll --spirv-ext=+SPV_INTEL_task_sequence -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=BAD

; SPV: Name [[#TASK:]] "twice"
; SPV: Variable
; SPV: TaskSequenceCreateINTEL [[#]] [[#S:]] [[#TASK]] 4294967295 1 4 2
; SPV: TaskSequenceAsyncINTEL [[#S]]
; SPV: TaskSequenceGetINTEL [[#]] [[#]] [[#S]]
; SPV: TaskSequenceReleaseINTEL [[#S]]

; IR: __spirv_TaskSequenceCreateINTEL{{.*}}(ptr @twice, i32 -1, i32 1, i32 4, i32 2)

; REFUSED: --spirv-ext={{.*}}+SPV_INTEL_task_sequence

;--- good.ll
target triple = "spir64-unknown-unknown"

define spir_func i32 @twice(i32 %x) {
  %r = add i32 %x, %x
  ret i32 %r
}

define spir_func void @f() {
  %s = call spir_func target("spirv.TaskSequenceINTEL") @__spirv_TaskSequenceCreateINTEL(ptr @twice, i32 -1, i32 1, i32 4, i16 2)
  call spir_func void @__spirv_TaskSequenceAsyncINTEL(target("spirv.TaskSequenceINTEL") %s, i32 21)
  %r = call spir_func i32 @__spirv_TaskSequenceGetINTEL(target("spirv.TaskSequenceINTEL") %s)
  br label %later

later:
  %place = alloca i32
  store i32 %r, ptr %place
  call spir_func void @__spirv_TaskSequenceReleaseINTEL(target("spirv.TaskSequenceINTEL") %s)
  ret void
}

declare spir_func target("spirv.TaskSequenceINTEL") @__spirv_TaskSequenceCreateINTEL(ptr, i32, i32, i32, i16)
declare spir_func void @__spirv_TaskSequenceAsyncINTEL(target("spirv.TaskSequenceINTEL"), i32)
declare spir_func i32 @__spirv_TaskSequenceGetINTEL(target("spirv.TaskSequenceINTEL"))
declare spir_func void @__spirv_TaskSequenceReleaseINTEL(target("spirv.TaskSequenceINTEL"))

;--- bad.ll
; BAD: ClusterMode valid values are -1, 0, 1
target triple = "spir64-unknown-unknown"

define spir_func i32 @twice(i32 %x) {
  %r = add i32 %x, %x
  ret i32 %r
}

define spir_func void @f() {
  %s = call spir_func target("spirv.TaskSequenceINTEL") @__spirv_TaskSequenceCreateINTEL(ptr @twice, i32 -1, i32 2, i32 4, i16 2)
  call spir_func void @__spirv_TaskSequenceAsyncINTEL(target("spirv.TaskSequenceINTEL") %s, i32 21)
  %r = call spir_func i32 @__spirv_TaskSequenceGetINTEL(target("spirv.TaskSequenceINTEL") %s)
  call spir_func void @__spirv_TaskSequenceReleaseINTEL(target("spirv.TaskSequenceINTEL") %s)
  ret void
}

declare spir_func target("spirv.TaskSequenceINTEL") @__spirv_TaskSequenceCreateINTEL(ptr, i32, i32, i32, i16)
declare spir_func void @__spirv_TaskSequenceAsyncINTEL(target("spirv.TaskSequenceINTEL"), i32)
declare spir_func i32 @__spirv_TaskSequenceGetINTEL(target("spirv.TaskSequenceINTEL"))
declare spir_func void @__spirv_TaskSequenceReleaseINTEL(target("spirv.TaskSequenceINTEL"))
