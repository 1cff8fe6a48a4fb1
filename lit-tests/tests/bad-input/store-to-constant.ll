; RUN: not jspirv %s -o %t.spv 2>&1 | FileCheck %s
; CHECK: The constant address space cannot be written to.

target triple = "spir64"

define spir_kernel void @f(ptr addrspace(2) %p) {
  store i32 0, ptr addrspace(2) %p
  ret void
}
