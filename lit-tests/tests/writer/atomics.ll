; Atomic instructions take their scope and ordering as constants.
; RUN: jspirv %s -o %t.spv && spirv-val %t.spv
; RUN: jspirv %s --spirv-tools-dis -o - | FileCheck %s

target triple = "spir64-unknown-unknown"

; CHECK: OpCapability Int64Atomics
define spir_func i1 @atomics(ptr addrspace(1) %p) {
; CHECK: %seen = OpAtomicLoad %ulong %p %uint_2 %uint_2
  %seen = load atomic i64, ptr addrspace(1) %p syncscope("workgroup") acquire, align 8
; CHECK: OpAtomicStore %p %uint_1 %uint_4 %seen
  store atomic i64 %seen, ptr addrspace(1) %p syncscope("device") release, align 8
; CHECK: %least = OpAtomicUMin %ulong %p %uint_0 %uint_16 %seen
  %least = atomicrmw umin ptr addrspace(1) %p, i64 %seen seq_cst
; CHECK: [[OLD:%.*]] = OpAtomicCompareExchange %ulong %p %uint_0 %uint_8 %uint_0 %least %seen
; CHECK: OpIEqual %bool [[OLD]] %seen
  %pair = cmpxchg ptr addrspace(1) %p, i64 %seen, i64 %least acq_rel monotonic
; CHECK: OpMemoryBarrier %uint_3 %uint_16
  fence syncscope("subgroup") seq_cst
  %swapped = extractvalue { i64, i1 } %pair, 1
  ret i1 %swapped
}

; An exchange that succeeds is ordered at least as one that fails.
define spir_func void @orderings(ptr addrspace(1) %q, i32 %x) {
; CHECK: OpAtomicCompareExchange %uint %q %uint_0 %uint_16 %uint_16
  %stronger = cmpxchg ptr addrspace(1) %q, i32 %x, i32 %x monotonic seq_cst
; CHECK: OpAtomicCompareExchange %uint %q %uint_0 %uint_8 %uint_2
  %both = cmpxchg ptr addrspace(1) %q, i32 %x, i32 %x release acquire
  ret void
}

define spir_func void @vectors(ptr addrspace(1) %v) {
; CHECK: OpAtomicLoad %ulong %v
; CHECK: OpBitcast %v2float
  %lanes = load atomic <2 x float>, ptr addrspace(1) %v monotonic, align 8
; CHECK: OpAtomicStore %v
  store atomic <2 x float> %lanes, ptr addrspace(1) %v monotonic, align 8
; CHECK: OpAtomicLoad %ulong %v
; CHECK: OpConvertUToPtr
  %pointers = load atomic <1 x ptr>, ptr addrspace(1) %v monotonic, align 8
  store <1 x ptr> %pointers, ptr addrspace(1) %v
  ret void
}
