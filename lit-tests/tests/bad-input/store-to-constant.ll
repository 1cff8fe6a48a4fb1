; RUN: not jspirv %s -o %t.spv 2>&1 | FileCheck %s
; CHECK: Address space 2 is read-only.

target triple = "spir64"

define spir_kernel void @f(ptr addrspace(2) %p) {
  store i32 0, ptr addrspace(2) %p
  ret void
}
