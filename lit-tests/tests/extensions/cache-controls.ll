; A control on one use of a pointer leaves its other uses alone.

; RUN: split-file %s %t
; RUN: jspirv %t/good.ll --spirv-ext=+SPV_INTEL_cache_controls -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv --spirv-target-env=SPV-IR -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_INTEL_cache_controls --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: not jspirv %t/good.ll -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=REFUSED
; RUN: not jspirv %t/bad.ll --spirv-ext=+SPV_INTEL_cache_controls -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=BAD

; SPV: Decorate [[#COPY:]] CacheControlStoreINTEL 1 2
; SPV: FunctionParameter [[#]] [[#P:]]
; SPV: Load [[#]] [[#V:]] [[#P]]
; SPV: PtrAccessChain [[#]] [[#COPY]] [[#P]]
; SPV: Store [[#COPY]] [[#V]]

; IR: getelementptr i32, ptr addrspace(1) %p, i32 0, !spirv.Decorations
; IR: !{i32 6443, i32 1, i32 2}

; REFUSED: --spirv-ext={{.*}}+SPV_INTEL_cache_controls

;--- good.ll
target triple = "spir64-unknown-unknown"

define spir_func void @f(ptr addrspace(1) %p) {
  %v = load i32, ptr addrspace(1) %p
  store i32 %v, ptr addrspace(1) %p, !spirv.DecorationCacheControlINTEL !{!{i32 6443, i32 1, i32 2, i32 1}}
  ret void
}

;--- bad.ll
; BAD: the number of a pointer operand
target triple = "spir64-unknown-unknown"

define spir_func void @f(ptr addrspace(1) %p) {
  store i32 0, ptr addrspace(1) %p, !spirv.DecorationCacheControlINTEL !{!{i32 6443, i32 1, i32 2, i32 0}}
  ret void
}
