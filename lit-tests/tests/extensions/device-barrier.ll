; A barrier across the device declares the extension if it is on, and is passed through if not.

; RUN: jspirv %s --spirv-ext=+SPV_INTEL_device_barrier -o %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv --spirv-target-env=CL2.0 -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_INTEL_device_barrier --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv %s --spirv-text -o - | FileCheck %s --check-prefix=OFF --implicit-check-not=Extension

; SPV: Extension "SPV_INTEL_device_barrier"

target triple = "spir64"

define spir_func void @f() {
; SPV: ControlBarrier
; OFF: ControlBarrier
; IR: @_Z22__spirv_ControlBarrieriii(i32 1, i32 1, i32 520)
  call spir_func void @__spirv_ControlBarrier(i32 1, i32 1, i32 520)
  ret void
}

declare spir_func void @__spirv_ControlBarrier(i32, i32, i32)

!opencl.ocl.version = !{!0}
!0 = !{i32 2, i32 0}
