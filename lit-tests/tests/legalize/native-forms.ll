; An extension's own form wins over legalization, and --no-legalize refuses what has none.
; RUN: jspirv -s -S %s -o - | FileCheck %s --check-prefix=CORE
; RUN: jspirv -s -S %s -o - --spirv-ext=+SPV_INTEL_arbitrary_precision_integers,+SPV_EXT_long_vector,+SPV_EXT_shader_atomic_float_add,+SPV_KHR_bit_instructions | FileCheck %s --check-prefix=NATIVE
; RUN: not jspirv --no-legalize %s -o %t.spv 2>&1 | FileCheck %s --check-prefix=REFUSED

target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024"
target triple = "spir64-unknown-unknown"

; CORE: define spir_func i32 @f(i64 %odd, [8 x i8] %long,
; CORE: cmpxchg ptr addrspace(1) %p
; CORE: call i32 @llvm_bitreverse_i32(
; NATIVE: define spir_func i32 @f(i33 %odd, <5 x i8> %long,
; NATIVE: atomicrmw fadd
; NATIVE: call i32 @llvm.bitreverse.i32(
; REFUSED: Invalid bit width in input: 33
define spir_func i32 @f(i33 %odd, <5 x i8> %long, ptr addrspace(1) %p, i32 %x) {
  atomicrmw fadd ptr addrspace(1) %p, float 1.0 monotonic
  %r = call i32 @llvm.bitreverse.i32(i32 %x)
  ret i32 %r
}
