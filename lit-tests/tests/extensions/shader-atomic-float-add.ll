; Subtraction adds the negation. Without the extension both are loops.

; RUN: jspirv %s --spirv-ext=+SPV_EXT_shader_atomic_float_add -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv --spirv-target-env=SPV-IR -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_EXT_shader_atomic_float_add --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv %s --spirv-text -o - 2>&1 | FileCheck %s --check-prefix=OFF --implicit-check-not=Extension

; SPV: Capability AtomicFloat32AddEXT
; SPV: Capability AtomicFloat64AddEXT
; SPV-COUNT-2: AtomicFAddEXT

; IR-COUNT-2: call {{.*}}__spirv_AtomicFAddEXT

; OFF: AtomicCompareExchange

target triple = "spir64-unknown-unknown"

define spir_func void @f(ptr addrspace(1) %p) {
  %r0 = atomicrmw fadd ptr addrspace(1) %p, float 1.0 monotonic
  %r1 = atomicrmw fsub ptr addrspace(1) %p, double 2.0 monotonic
  ret void
}
