; The name says which clock, and whether it comes in two halves.

; RUN: jspirv %s --spirv-ext=+SPV_KHR_shader_clock -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv --spirv-target-env=CL2.0 -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_KHR_shader_clock --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: not jspirv %s -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=REFUSED

; SPV: Extension "SPV_KHR_shader_clock"
; REFUSED: --spirv-ext=+SPV_KHR_shader_clock

target triple = "spir64"

define spir_func void @f() {
; SPV-COUNT-2: ReadClockKHR
; IR: call spir_func i64 @_Z17clock_read_devicev()
; IR: call spir_func <2 x i32> @_Z26clock_read_hilo_work_groupv()
  %whole = call spir_func i64 @_Z17clock_read_devicev()
  %halves = call spir_func <2 x i32> @_Z26clock_read_hilo_work_groupv()
  ret void
}

declare spir_func i64 @_Z17clock_read_devicev()
declare spir_func <2 x i32> @_Z26clock_read_hilo_work_groupv()

!opencl.ocl.version = !{!0}
!0 = !{i32 2, i32 0}
