; Without the extension, device and host memory are global memory.

; RUN: jspirv %s --spirv-ext=+SPV_INTEL_usm_storage_classes -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv --spirv-target-env=SPV-IR -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_INTEL_usm_storage_classes --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv %s --spirv-text -o - 2>&1 | FileCheck %s --check-prefix=OFF --implicit-check-not=Extension

; SPV: PtrCastToCrossWorkgroupINTEL
; SPV: CrossWorkgroupCastToPtrINTEL

; IR: addrspacecast ptr addrspace(5) %device to ptr addrspace(1)
; IR: addrspacecast ptr addrspace(1) %global to ptr addrspace(6)

; OFF: TypePointer [[#]] 5 
; OFF-NOT: Cast

target triple = "spir64-unknown-unknown"

define spir_func ptr addrspace(6) @f(ptr addrspace(5) %device) {
  %global = addrspacecast ptr addrspace(5) %device to ptr addrspace(1)
  %host = addrspacecast ptr addrspace(1) %global to ptr addrspace(6)
  ret ptr addrspace(6) %host
}
