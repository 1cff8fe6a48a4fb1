; OpenCL 1.2 cannot load a float or exchange a double atomically, except as an integer.
; RUN: jspirv %s -o %t.spv && jspirv -r --spirv-target-env=CL1.2 -S %t.spv -o - | FileCheck %s

target triple = "spir64-unknown-unknown"

define spir_func float @f(ptr addrspace(1) %p, double %d) {
; CHECK: call spir_func i64 @_Z9atom_xchgPU3AS1Vll(
  store atomic double %d, ptr addrspace(1) %p monotonic, align 8
; CHECK: [[OLD:%.*]] = call spir_func i64 @_Z9atom_xchgPU3AS1Vll(
; CHECK: bitcast i64 [[OLD]] to double
  %old = atomicrmw xchg ptr addrspace(1) %p, double %d monotonic
; CHECK: [[BITS:%.*]] = call spir_func i32 @_Z10atomic_addPU3AS1Vii(ptr addrspace(1) {{.*}}, i32 0)
; CHECK: bitcast i32 [[BITS]] to float
  %seen = load atomic float, ptr addrspace(1) %p monotonic, align 4
  ret float %seen
}
