; The extension brings along the one that defines its instruction.

; RUN: jspirv %s --spirv-ext=+SPV_EXT_shader_atomic_float16_add -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv --spirv-target-env=SPV-IR -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_EXT_shader_atomic_float16_add --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv %s --spirv-text -o - 2>&1 | FileCheck %s --check-prefix=OFF --implicit-check-not=Extension

; SPV: Capability AtomicFloat16AddEXT
; SPV: Extension "SPV_EXT_shader_atomic_float16_add"
; SPV: Extension "SPV_EXT_shader_atomic_float_add"
; SPV: AtomicFAddEXT

; IR: call spir_func half {{.*}}__spirv_AtomicFAddEXT

; OFF: AtomicCompareExchange

target triple = "spir64-unknown-unknown"

define spir_func void @f(ptr addrspace(1) %p) {
  %r0 = atomicrmw fadd ptr addrspace(1) %p, half 1.0 monotonic
  ret void
}
