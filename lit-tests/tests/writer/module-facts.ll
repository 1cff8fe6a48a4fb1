; -s restates OpenCL's metadata in SPIR-V's terms, and its output translates as its input does.
; RUN: jspirv -s %s -o %t.ll && FileCheck %s --implicit-check-not=opencl. < %t.ll
; RUN: jspirv %s --spirv-tools-dis -o - | FileCheck %s --check-prefix=SPIRV --implicit-check-not=Float16
; RUN: jspirv %s -o %t.direct.spv && jspirv %t.ll -o %t.spv && cmp %t.direct.spv %t.spv

target triple = "spir64-unknown-unknown"

; CHECK: !spirv.Source = !{[[SOURCE:![0-9]+]]}
; CHECK: !spirv.MemoryModel = !{[[MODEL:![0-9]+]]}
; CHECK: !spirv.SourceExtension = !{[[EXTENSION:![0-9]+]]}
; CHECK: !spirv.ExecutionMode = !{[[MODE:![0-9]+]]}
; CHECK: [[SOURCE]] = !{i32 3, i32 102000}
; CHECK: [[MODEL]] = !{i32 2, i32 2}
; CHECK: [[EXTENSION]] = !{!"cl_khr_fp16"}
; CHECK: [[MODE]] = !{ptr @k, i32 17, i32 8, i32 4, i32 1}

; No half is used, so the extension asks for no capability.
; SPIRV: OpSourceExtension "cl_khr_fp16"
; SPIRV: OpSource OpenCL_C 102000
define spir_kernel void @k() !reqd_work_group_size !2 {
  ret void
}

!opencl.ocl.version = !{!0}
!opencl.spir.version = !{!0}
!opencl.used.extensions = !{!1}
!0 = !{i32 1, i32 2}
!1 = !{!"cl_khr_fp16"}
!2 = !{i32 8, i32 4, i32 1}
