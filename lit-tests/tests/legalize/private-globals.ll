; Tables and format strings in address space 0 move to constant memory.
; RUN: jspirv -s -S %s -o - | FileCheck %s
; RUN: jspirv %s -o %t.spv && spirv-val %t.spv

target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024"
target triple = "spir64-unknown-unknown"

; CHECK: @table = private addrspace(2) constant
; CHECK: @format = private addrspace(2) constant
@table = private constant [2 x i32] [i32 1, i32 2]
@format = private constant [3 x i8] c"%d\00"

; CHECK: load i32, ptr addrspace(2) %at
; CHECK: printf{{.*}}(ptr addrspace(2) @format, i32 %value)
define spir_kernel void @k(i32 %i) {
  %at = getelementptr i32, ptr @table, i32 %i
  %value = load i32, ptr %at
  call spir_func i32 (ptr, ...) @printf(ptr @format, i32 %value)
  ret void
}

declare spir_func i32 @printf(ptr, ...)
