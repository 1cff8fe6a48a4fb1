; Without the extension, each lane is accessed on its own.

; RUN: jspirv %s --spirv-ext=+SPV_INTEL_masked_gather_scatter -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv --spirv-target-env=SPV-IR -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_INTEL_masked_gather_scatter --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv %s --spirv-text -o - 2>&1 | FileCheck %s --check-prefix=OFF --implicit-check-not=Extension

; SPV: MaskedGatherINTEL [[#]] [[#V:]] [[#]] 8
; SPV: MaskedScatterINTEL [[#V]] [[#]] 4

; IR: %v = call <2 x double> @llvm.masked.gather.v2f64.v2p1(<2 x ptr addrspace(1)> align 8 %from, <2 x i1> %on, <2 x double> zeroinitializer)
; IR: call void @llvm.masked.scatter.v2f64.v2p1(<2 x double> %v, <2 x ptr addrspace(1)> align 4 %to, <2 x i1> %on)

; OFF-COUNT-2: Load
; OFF-COUNT-2: Store

target triple = "spir64-unknown-unknown"

define spir_func void @f(<2 x ptr addrspace(1)> %from, <2 x ptr addrspace(1)> %to, <2 x i1> %on) {
  %v = call <2 x double> @llvm.masked.gather.v2f64.v2p1(<2 x ptr addrspace(1)> align 8 %from, <2 x i1> %on, <2 x double> zeroinitializer)
  call void @llvm.masked.scatter.v2f64.v2p1(<2 x double> %v, <2 x ptr addrspace(1)> align 4 %to, <2 x i1> %on)
  ret void
}
