; A pipe that leads to hardware is never made an ordinary one.

; RUN: jspirv %s --spirv-ext=+SPV_INTEL_io_pipes -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv --spirv-target-env=SPV-IR -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_INTEL_io_pipes --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: not jspirv %s -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=REFUSED

; SPV: IOPipeStorageINTEL 6

; IR: @port = {{.*}} !io_pipe_id ![[#N:]]
; IR: ![[#N]] = !{i32 6}

; REFUSED: --spirv-ext={{.*}}+SPV_INTEL_io_pipes

target triple = "spir64-unknown-unknown"

@port = addrspace(1) global { i32, i32, i32 } { i32 4, i32 4, i32 8 }, !io_pipe_id !{i32 6}
