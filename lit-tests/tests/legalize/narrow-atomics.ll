; Devices have atomics of 32 and 64 bits only, so a narrower value goes with its aligned word.
; RUN: jspirv -s -S %s -o - | FileCheck %s
; RUN: jspirv %s -o %t.spv && spirv-val %t.spv
; RUN: jspirv -s -S --spirv-ext=+SPV_INTEL_16bit_atomics %s -o - | FileCheck %s --check-prefix=NATIVE

target triple = "spir64-unknown-unknown"

; CHECK-LABEL: @load(
; CHECK: [[BYTES:%.*]] = and i32 {{.*}}, 3
; CHECK: [[OFFSET:%.*]] = mul i32 [[BYTES]], 8
; CHECK: [[WORD:%.*]] = load atomic i32, {{.*}} acquire, align 4
; CHECK: lshr i32 [[WORD]], [[OFFSET]]
define spir_func i8 @load(ptr addrspace(1) %p) {
  %v = load atomic i8, ptr addrspace(1) %p acquire, align 1
  ret i8 %v
}

; CHECK-LABEL: @store(
; CHECK: cmpxchg ptr addrspace(1) %p, i32 {{.*}} monotonic monotonic, align 4
; NATIVE: store atomic half
define spir_func void @store(ptr addrspace(1) %p, half %h) {
  store atomic half %h, ptr addrspace(1) %p unordered, align 4
  ret void
}

; CHECK-LABEL: @exchange(
; CHECK: [[MATCHES:%.*]] = icmp eq i16 [[OLD:%.*]], %expected
; CHECK: select i1 [[MATCHES]], i16 7, i16 [[OLD]]
; CHECK: cmpxchg ptr addrspace(1) {{.*}}, i32 {{.*}} seq_cst acquire, align 4
; NATIVE: cmpxchg ptr addrspace(1) %p, i16
define spir_func { i16, i1 } @exchange(ptr addrspace(1) %p, i16 %expected) {
  %outcome = cmpxchg ptr addrspace(1) %p, i16 %expected, i16 7 seq_cst acquire
  ret { i16, i1 } %outcome
}
