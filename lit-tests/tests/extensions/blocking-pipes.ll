; The OpenCL spellings are read and written.

; RUN: jspirv %s --spirv-ext=+SPV_INTEL_blocking_pipes -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_INTEL_blocking_pipes --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: not jspirv %s -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=REFUSED

; SPV: ReadPipeBlockingINTEL
; SPV: WritePipeBlockingINTEL

; IR: call spir_func void @__read_pipe_2_bl(
; IR: call spir_func void @__write_pipe_2_bl(

; REFUSED: --spirv-ext={{.*}}+SPV_INTEL_blocking_pipes

target triple = "spir64-unknown-unknown"

define spir_func void @f(target("spirv.Pipe", 0) %in, target("spirv.Pipe", 1) %out, ptr addrspace(4) %packet) {
  call spir_func void @__spirv_ReadPipeBlockingINTEL(target("spirv.Pipe", 0) %in, ptr addrspace(4) %packet, i32 8, i32 8)
  call spir_func void @__spirv_WritePipeBlockingINTEL(target("spirv.Pipe", 1) %out, ptr addrspace(4) %packet, i32 8, i32 8)
  ret void
}

declare spir_func void @__spirv_ReadPipeBlockingINTEL(target("spirv.Pipe", 0), ptr addrspace(4), i32, i32)
declare spir_func void @__spirv_WritePipeBlockingINTEL(target("spirv.Pipe", 1), ptr addrspace(4), i32, i32)

!spirv.Source = !{!0}
!0 = !{i32 3, i32 200000}
