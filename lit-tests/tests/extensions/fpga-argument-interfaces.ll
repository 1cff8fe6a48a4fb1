; A decoration without operands may be given a value, as SYCL does.

; RUN: jspirv %s --spirv-ext=+SPV_INTEL_fpga_argument_interfaces -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv --spirv-target-env=SPV-IR -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_INTEL_fpga_argument_interfaces --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: not jspirv %s -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=REFUSED

; SPV-DAG: Decorate [[#A:]] ConduitKernelArgumentINTEL{{ *$}}
; SPV-DAG: Decorate [[#A]] MMHostInterfaceDataWidthINTEL 128

; IR: !{i32 6175}
; IR: !{i32 6178, i32 128}

; REFUSED: --spirv-ext={{.*}}+SPV_INTEL_fpga_argument_interfaces

target triple = "spir64-unknown-unknown"

define spir_kernel void @k(ptr addrspace(1) %a, ptr addrspace(1) %b) !spirv.ParameterDecorations !0 {
  ret void
}

!0 = !{!1, !{}}
!1 = !{!{i32 6175, i32 1}, !{i32 6178, i32 128}}
