; What scripts for an older llvm-spirv still pass.
; RUN: jspirv %s --spirv-ext=+SPV_INTEL_long_constant_composite -o %t.spv
; RUN: jspirv -r --emit-opaque-pointers %t.spv -S -o - | FileCheck %s

target triple = "spir64-unknown-unknown"

; CHECK: define spir_kernel void @k(ptr addrspace(1) %p)
define spir_kernel void @k(ptr addrspace(1) %p) {
  ret void
}
