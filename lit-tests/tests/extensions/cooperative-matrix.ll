; A matrix is loaded, multiplied, measured, changed through the class that wraps it, and stored.

; RUN: split-file %s %t
; RUN: jspirv %t/good.ll --spirv-ext=+SPV_KHR_cooperative_matrix -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv --spirv-target-env=SPV-IR -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_KHR_cooperative_matrix --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: not jspirv %t/good.ll -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=REFUSED
; RUN: jspirv %t/good.ll --spirv-ext=+SPV_KHR_cooperative_matrix,+SPV_KHR_untyped_pointers -o %t.untyped.spv
; RUN: spirv-val %t.untyped.spv
; RUN: jspirv -r %t.untyped.spv -o %t.untyped.ll
; RUN: FileCheck %s --check-prefix=IR < %t.untyped.ll
; RUN: jspirv %t.untyped.ll --spirv-ext=+SPV_KHR_cooperative_matrix -o %t.typed.spv
; RUN: spirv-val %t.typed.spv
; RUN: not jspirv %t/use.ll --spirv-ext=+SPV_KHR_cooperative_matrix -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=USE
; RUN: not jspirv %t/component.ll --spirv-ext=+SPV_KHR_cooperative_matrix -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=COMPONENT

; SPV: Capability CooperativeMatrixKHR
; SPV: TypeFloat [[#FLOAT:]] 32
; SPV: TypeCooperativeMatrixKHR [[#MATRIX:]] [[#FLOAT]]
; SPV: CooperativeMatrixLoadKHR [[#MATRIX]]
; SPV: CooperativeMatrixMulAddKHR [[#MATRIX]]
; SPV: FNegate [[#MATRIX]]
; SPV: CooperativeMatrixLengthKHR [[#]] [[#]] [[#MATRIX]]
; SPV: AccessChain
; SPV: CooperativeMatrixStoreKHR
; IR: %c = call spir_func target("spirv.CooperativeMatrixKHR", float, 3, 8, 16, 2) @{{.*}}__spirv_CooperativeMatrixLoadKHR_R{{.*}}(ptr addrspace(1) %p, i32 0, i64 16)
; IR: %length = call spir_func i32 @{{.*}}LengthKHR{{.*}} zeroinitializer)
; IR: %component = call spir_func ptr @{{.*}}AccessChain{{.*}}(ptr %{{[a-z0-9]+}}, i32 %i)
; IR: store float 1.000000e+00, ptr %component
; REFUSED: --spirv-ext=+SPV_KHR_cooperative_matrix

;--- good.ll
target triple = "spir64-unknown-unknown"

%wrapper = type { target("spirv.CooperativeMatrixKHR", float, 3, 8, 16, 2) }

define spir_func void @f(ptr addrspace(1) %p, i32 %i) {
  %slot = alloca %wrapper
  %c = call spir_func target("spirv.CooperativeMatrixKHR", float, 3, 8, 16, 2) @_Z32__spirv_CooperativeMatrixLoadKHRPU3AS1fil(ptr addrspace(1) %p, i32 0, i64 16)
  %a = call spir_func target("spirv.CooperativeMatrixKHR", half, 3, 8, 16, 0) @_Z28__spirv_CompositeConstruct_aDh(half 1.0)
  %b = call spir_func target("spirv.CooperativeMatrixKHR", half, 3, 16, 16, 1) @_Z28__spirv_CompositeConstruct_bDh(half 2.0)
  %d = call spir_func target("spirv.CooperativeMatrixKHR", float, 3, 8, 16, 2) @_Z34__spirv_CooperativeMatrixMulAddKHRv(target("spirv.CooperativeMatrixKHR", half, 3, 8, 16, 0) %a, target("spirv.CooperativeMatrixKHR", half, 3, 16, 16, 1) %b, target("spirv.CooperativeMatrixKHR", float, 3, 8, 16, 2) %c)
  %e = call spir_func target("spirv.CooperativeMatrixKHR", float, 3, 8, 16, 2) @_Z15__spirv_FNegatev(target("spirv.CooperativeMatrixKHR", float, 3, 8, 16, 2) %d)
  %length = call spir_func i32 @_Z34__spirv_CooperativeMatrixLengthKHRv(target("spirv.CooperativeMatrixKHR", float, 3, 8, 16, 2) %e)
  store target("spirv.CooperativeMatrixKHR", float, 3, 8, 16, 2) %e, ptr %slot
  %component = call spir_func ptr @_Z19__spirv_AccessChainPvi(ptr %slot, i32 %i)
  store float 1.0, ptr %component
  %changed = load target("spirv.CooperativeMatrixKHR", float, 3, 8, 16, 2), ptr %slot
  call spir_func void @_Z33__spirv_CooperativeMatrixStoreKHRv(ptr addrspace(1) %p, target("spirv.CooperativeMatrixKHR", float, 3, 8, 16, 2) %changed, i32 0, i64 16)
  ret void
}

declare spir_func target("spirv.CooperativeMatrixKHR", float, 3, 8, 16, 2) @_Z32__spirv_CooperativeMatrixLoadKHRPU3AS1fil(ptr addrspace(1), i32, i64)
declare spir_func target("spirv.CooperativeMatrixKHR", half, 3, 8, 16, 0) @_Z28__spirv_CompositeConstruct_aDh(half)
declare spir_func target("spirv.CooperativeMatrixKHR", half, 3, 16, 16, 1) @_Z28__spirv_CompositeConstruct_bDh(half)
declare spir_func target("spirv.CooperativeMatrixKHR", float, 3, 8, 16, 2) @_Z34__spirv_CooperativeMatrixMulAddKHRv(target("spirv.CooperativeMatrixKHR", half, 3, 8, 16, 0), target("spirv.CooperativeMatrixKHR", half, 3, 16, 16, 1), target("spirv.CooperativeMatrixKHR", float, 3, 8, 16, 2))
declare spir_func target("spirv.CooperativeMatrixKHR", float, 3, 8, 16, 2) @_Z15__spirv_FNegatev(target("spirv.CooperativeMatrixKHR", float, 3, 8, 16, 2))
declare spir_func i32 @_Z34__spirv_CooperativeMatrixLengthKHRv(target("spirv.CooperativeMatrixKHR", float, 3, 8, 16, 2))
declare spir_func ptr @_Z19__spirv_AccessChainPvi(ptr, i32)
declare spir_func void @_Z33__spirv_CooperativeMatrixStoreKHRv(ptr addrspace(1), target("spirv.CooperativeMatrixKHR", float, 3, 8, 16, 2), i32, i64)

;--- use.ll
; USE: Incorrect Use parameter
target triple = "spir64-unknown-unknown"

define spir_func void @f(target("spirv.CooperativeMatrixKHR", float, 3, 8, 16, 7) %m) {
  ret void
}

;--- component.ll
; COMPONENT: Component Type must be a scalar of integer or floating-point type
target triple = "spir64-unknown-unknown"

define spir_func void @f(target("spirv.CooperativeMatrixKHR", i1, 3, 8, 16, 2) %m) {
  ret void
}
