; Constructors run by rising priority and destructors by falling, whatever the runtime's order.

; RUN: jspirv %s -o %t.spv && spirv-val %t.spv
; RUN: jspirv %s --spirv-tools-dis -o - | FileCheck %s

; CHECK-COUNT-1: OpExecutionMode {{.*}} Initializer
; CHECK-NEXT: OpExecutionMode {{.*}} Finalizer
; CHECK-NOT: OpExecutionMode {{.*}}izer
; CHECK: OpFunctionCall %void %early
; CHECK-NEXT: OpFunctionCall %void %late
; CHECK: OpFunctionCall %void %late
; CHECK-NEXT: OpFunctionCall %void %early

target triple = "spir64-unknown-unknown"

@llvm.global_ctors = appending global [2 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 200, ptr @late, ptr null }, { i32, ptr, ptr } { i32 101, ptr @early, ptr null }]
@llvm.global_dtors = appending global [2 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 101, ptr @early, ptr null }, { i32, ptr, ptr } { i32 200, ptr @late, ptr null }]

define internal spir_func void @early() {
  ret void
}

define spir_kernel void @late() {
  ret void
}
