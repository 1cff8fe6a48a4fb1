; A chain of pointers that is too deep to spell is cut short, but each variable keeps its size.
; RUN: jspirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv %s -o %t.spvasm
; RUN: FileCheck %s --input-file=%t.spvasm

; CHECK: %a0 = OpVariable %_ptr_Function__ptr_Function_
; CHECK-NOT: OpVariable %_ptr_Function_uchar
; CHECK: %last = OpVariable %_ptr_Function_ulong

target triple = "spir64"

define spir_func void @chain(ptr %head) {
  %a0 = alloca ptr
  %a1 = alloca ptr
  %a2 = alloca ptr
  %a3 = alloca ptr
  %a4 = alloca ptr
  %a5 = alloca ptr
  %a6 = alloca ptr
  %a7 = alloca ptr
  %a8 = alloca ptr
  %a9 = alloca ptr
  %a10 = alloca ptr
  %a11 = alloca ptr
  %a12 = alloca ptr
  %a13 = alloca ptr
  %a14 = alloca ptr
  %a15 = alloca ptr
  %a16 = alloca ptr
  %a17 = alloca ptr
  %last = alloca i64
  store ptr %a0, ptr %head
  store ptr %a1, ptr %a0
  store ptr %a2, ptr %a1
  store ptr %a3, ptr %a2
  store ptr %a4, ptr %a3
  store ptr %a5, ptr %a4
  store ptr %a6, ptr %a5
  store ptr %a7, ptr %a6
  store ptr %a8, ptr %a7
  store ptr %a9, ptr %a8
  store ptr %a10, ptr %a9
  store ptr %a11, ptr %a10
  store ptr %a12, ptr %a11
  store ptr %a13, ptr %a12
  store ptr %a14, ptr %a13
  store ptr %a15, ptr %a14
  store ptr %a16, ptr %a15
  store ptr %a17, ptr %a16
  store ptr %last, ptr %a17
  store i64 7, ptr %last
  ret void
}
