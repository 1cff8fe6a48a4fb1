; Each width has its capability.

; RUN: jspirv %s --spirv-ext=+SPV_EXT_shader_atomic_float_min_max -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv --spirv-target-env=SPV-IR -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_EXT_shader_atomic_float_min_max --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv %s --spirv-text -o - 2>&1 | FileCheck %s --check-prefix=OFF --implicit-check-not=Extension

; SPV: Capability AtomicFloat32MinMaxEXT
; SPV: Capability AtomicFloat16MinMaxEXT
; SPV: AtomicFMinEXT
; SPV: AtomicFMaxEXT

; IR: __spirv_AtomicFMinEXT
; IR: __spirv_AtomicFMaxEXT

; OFF: AtomicCompareExchange

target triple = "spir64-unknown-unknown"

define spir_func void @f(ptr addrspace(1) %p) {
  %r0 = atomicrmw fmin ptr addrspace(1) %p, float 1.0 monotonic
  %r1 = atomicrmw fmax ptr addrspace(1) %p, half 2.0 monotonic
  ret void
}
