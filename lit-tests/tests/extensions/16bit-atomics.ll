; Each kind of operation has its capability. spirv-val knows none of them.

; RUN: jspirv %s --spirv-ext=+SPV_INTEL_16bit_atomics,+SPV_KHR_bfloat16 -o %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv --spirv-target-env=SPV-IR -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_INTEL_16bit_atomics,+SPV_KHR_bfloat16 --spirv-text -o - | FileCheck %s --check-prefix=SPV

; SPV: Capability AtomicBFloat16AddINTEL
; SPV: Capability AtomicInt16CompareExchangeINTEL
; SPV: Capability Int16AtomicsINTEL
; SPV: Capability AtomicBFloat16LoadStoreINTEL
; SPV: Extension "SPV_INTEL_16bit_atomics"

; IR: i16 {{.*}}__spirv_AtomicXor
; IR: bfloat {{.*}}__spirv_AtomicExchange
; IR: bfloat {{.*}}__spirv_AtomicFAddEXT

target triple = "spir64-unknown-unknown"

define spir_func void @f(ptr addrspace(1) %p) {
  %r0 = atomicrmw xor ptr addrspace(1) %p, i16 1 monotonic
  %r1 = atomicrmw xchg ptr addrspace(1) %p, bfloat 1.0 monotonic
  %r2 = atomicrmw fadd ptr addrspace(1) %p, bfloat 2.0 monotonic
  ret void
}
