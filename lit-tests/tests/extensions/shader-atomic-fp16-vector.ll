; Only vectors of two or four halves have atomic instructions.

; RUN: split-file %s %t
; RUN: jspirv %t/good.ll --spirv-ext=+SPV_NV_shader_atomic_fp16_vector -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv --spirv-target-env=SPV-IR -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_NV_shader_atomic_fp16_vector --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv %t/good.ll --spirv-text -o - 2>&1 | FileCheck %s --check-prefix=OFF --implicit-check-not=Extension
; RUN: not jspirv %t/bad.ll --spirv-ext=+SPV_NV_shader_atomic_fp16_vector -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=BAD

; SPV: Capability AtomicFloat16VectorNV
; SPV: Extension "SPV_NV_shader_atomic_fp16_vector"
; SPV: AtomicFAddEXT
; SPV: AtomicFMaxEXT

; IR: <2 x half> {{.*}}__spirv_AtomicFAddEXT
; IR: <4 x half> {{.*}}__spirv_AtomicFMaxEXT

; OFF: AtomicCompareExchange

;--- good.ll
target triple = "spir64-unknown-unknown"

define spir_func void @f(ptr addrspace(1) %p) {
  %r0 = atomicrmw fadd ptr addrspace(1) %p, <2 x half> splat (half 1.0) monotonic
  %r1 = atomicrmw fmax ptr addrspace(1) %p, <4 x half> zeroinitializer monotonic
  ret void
}

;--- bad.ll
; BAD: a vector of two or four 16-bit floats
target triple = "spir64-unknown-unknown"

define spir_func void @f(ptr addrspace(1) %p, <2 x float> %v) {
  %r = call spir_func <2 x float> @__spirv_AtomicFAddEXT(ptr addrspace(1) %p, i32 1, i32 0, <2 x float> %v)
  ret void
}

declare spir_func <2 x float> @__spirv_AtomicFAddEXT(ptr addrspace(1), i32, i32, <2 x float>)
