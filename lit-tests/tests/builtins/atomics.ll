; Both families of atomic functions, read back for each version.

; RUN: jspirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv %s --spirv-tools-dis -o - | FileCheck %s --check-prefix=SPIRV
; RUN: jspirv -r %t.spv --spirv-target-env=CL1.2 -S -o - | FileCheck %s --check-prefix=CL12
; RUN: jspirv -r %t.spv --spirv-target-env=CL2.0 -S -o - | FileCheck %s --check-prefix=CL20

target triple = "spir64"

define spir_func void @f(ptr addrspace(1) %p, ptr addrspace(3) %q, ptr %e, i32 %order, float %x) {
; SPIRV: OpAtomicUMin %uint %p %uint_2 %uint_512 %uint_7
; CL12: @_Z10atomic_minPU3AS1Vjj(ptr addrspace(1) %p, i32 7)
; CL20: @_Z25atomic_fetch_min_explicitPU3AS4VU7_Atomicjj12memory_order12memory_scope({{.*}}, i32 7, i32 0, i32 1)
  %min = call spir_func i32 @_Z10atomic_minPU3AS1Vjj(ptr addrspace(1) %p, i32 7)
; SPIRV: OpAtomicIIncrement %ulong %q %uint_2 %uint_256
; CL12: @_Z8atom_incPU3AS3Vl(ptr addrspace(3) %q)
; CL20: @_Z25atomic_fetch_add_explicitPU3AS4VU7_Atomicll12memory_order12memory_scope({{.*}}, i64 1, i32 0, i32 1)
  %inc = call spir_func i64 @_Z8atom_incPU3AS3Vl(ptr addrspace(3) %q)
; SPIRV: OpAtomicStore %p %uint_1 %uint_528 %uint_7
; CL12: @_Z11atomic_xchgPU3AS1Vii(ptr addrspace(1) %p, i32 7)
; CL20: @_Z21atomic_store_explicitPU3AS4VU7_Atomicii12memory_order12memory_scope({{.*}}, i32 7, i32 5, i32 2)
  call spir_func void @_Z12atomic_storePU3AS1VU7_Atomicii(ptr addrspace(1) %p, i32 7)
; CL12: @_Z10atomic_addPU3AS1Vii(ptr addrspace(1) %p, i32 0)
; CL20: @_Z20atomic_load_explicitPU3AS4VU7_Atomici12memory_order12memory_scope({{.*}}, i32 %order, i32 2)
  %load = call spir_func i32 @_Z20atomic_load_explicitPU3AS1VU7_Atomici12memory_order(ptr addrspace(1) %p, i32 %order)
; SPIRV: %[[BITS:[0-9]+]] = OpBitcast %uint %x
; SPIRV: %[[OLD:[0-9]+]] = OpAtomicCompareExchange %uint %p %uint_1 %uint_528 %uint_528 %[[BITS]] %exp
; SPIRV-NEXT: OpStore %e %[[OLD]]
; SPIRV-NEXT: OpIEqual %bool %[[OLD]] %exp
; CL12: @_Z14atomic_cmpxchgPU3AS1Viii(ptr addrspace(1) %p, i32 %exp,
; CL20: store i32 %exp, ptr %expected
; CL20: @_Z39atomic_compare_exchange_strong_explicit
  %swapped = call spir_func i1 @_Z28atomic_compare_exchange_weakPU3AS1VU7_AtomicfPff(ptr addrspace(1) %p, ptr %e, float %x)
  ret void
}

declare spir_func i32 @_Z10atomic_minPU3AS1Vjj(ptr addrspace(1), i32)
declare spir_func i64 @_Z8atom_incPU3AS3Vl(ptr addrspace(3))
declare spir_func void @_Z12atomic_storePU3AS1VU7_Atomicii(ptr addrspace(1), i32)
declare spir_func i32 @_Z20atomic_load_explicitPU3AS1VU7_Atomici12memory_order(ptr addrspace(1), i32)
declare spir_func i1 @_Z28atomic_compare_exchange_weakPU3AS1VU7_AtomicfPff(ptr addrspace(1), ptr, float)

!opencl.ocl.version = !{!0}
!0 = !{i32 2, i32 0}
