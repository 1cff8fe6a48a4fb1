; Arguments have their locations in a list, and other pointers in annotations.

; RUN: jspirv %s --spirv-ext=+SPV_INTEL_fpga_buffer_location -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_INTEL_fpga_buffer_location --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv %s --spirv-text -o - 2>&1 | FileCheck %s --check-prefix=OFF --implicit-check-not=Extension

; SPV-DAG: BufferLocationINTEL 3
; SPV-DAG: BufferLocationINTEL 8

; IR: c"{sycl-buffer-location:8}\00"
; IR: @k({{.*}} !kernel_arg_buffer_location ![[#LIST:]]
; IR: ![[#LIST]] = !{i32 -1, i32 3, i32 -1}

; OFF: warning: !kernel_arg_buffer_location is left out

target triple = "spir64-unknown-unknown"

@text = private constant [11 x i8] c"{5921:\228\22}\00", section "llvm.metadata"

define spir_func i32 @f(ptr %p) {
  %member = getelementptr i32, ptr %p, i64 1
  %marked = call ptr @llvm.ptr.annotation.p0.p0(ptr %member, ptr @text, ptr null, i32 0, ptr null)
  %v = load i32, ptr %marked
  ret i32 %v
}

define spir_kernel void @k(ptr addrspace(1) %a, ptr addrspace(1) %b, i32 %n) !kernel_arg_buffer_location !0 {
  ret void
}

!0 = !{i32 -1, i32 3, i32 5}
