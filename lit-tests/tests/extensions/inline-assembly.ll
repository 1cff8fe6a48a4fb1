; Equal pieces of assembly are declared once, and indirect operands keep their types.

; RUN: split-file %s %t
; RUN: jspirv %t/good.ll --spirv-ext=+SPV_INTEL_inline_assembly -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_INTEL_inline_assembly --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: not jspirv %t/good.ll -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=REFUSED
; RUN: jspirv -r %t/by-hand.spvasm -S -o - | FileCheck %s --check-prefix=CLOBBER
; RUN: sed 's/"nop" ""/"nop" "r"/' %t/by-hand.spvasm > %t.mismatch.spvasm
; RUN: not jspirv -r %t.mismatch.spvasm -S -o - 2>&1 | FileCheck %s --check-prefix=MISMATCH

; SPV: Decorate [[#VOLATILE:]] SideEffectsINTEL
; SPV: AsmTargetINTEL [[#]] "spir64-unknown-unknown"
; SPV-NEXT: AsmINTEL [[#]] [[#PURE:]] [[#]] [[#]] "mov $0 $1" "=r,r"
; SPV-NEXT: AsmINTEL [[#]] [[#VOLATILE]]
; SPV-COUNT-2: AsmCallINTEL [[#]] [[#]] [[#PURE]]
; IR: %b = call i32 asm "mov $0 $1", "=r,r"(i32 %a)
; IR: %c = call i32 asm sideeffect "mov $0 $1", "=r,r"(i32 %b)
; IR: call void asm "st $0 $1", "=*m,r,~{memory}"(ptr addrspace(1) elementtype(float) %{{.*}}, i32 %c)
; REFUSED: --spirv-ext={{.*}}+SPV_INTEL_inline_assembly

;--- good.ll
target triple = "spir64-unknown-unknown"

define spir_func i32 @f(i32 %x, ptr addrspace(1) %p) {
  %a = call i32 asm "mov $0 $1", "=r,r"(i32 %x)
  %b = call i32 asm "mov $0 $1", "=r,r"(i32 %a)
  %c = call i32 asm sideeffect "mov $0 $1", "=r,r"(i32 %b)
  call void asm "st $0 $1", "=*m,r,~{memory}"(ptr addrspace(1) elementtype(float) %p, i32 %c)
  ret i32 %c
}

;--- by-hand.spvasm
; CLOBBER: call void asm "nop", "~{r7}"()
; MISMATCH: does not have an argument for each constraint that takes one
OpCapability Addresses
OpCapability Kernel
OpCapability Linkage
OpCapability AsmINTEL
OpExtension "SPV_INTEL_inline_assembly"
OpMemoryModel Physical64 OpenCL
OpDecorate %f LinkageAttributes "f" Export
OpDecorate %asm ClobberINTEL "r7"
%void = OpTypeVoid
%type = OpTypeFunction %void
%f = OpFunction %void None %type
%entry = OpLabel
%target = OpAsmTargetINTEL "spir64"
%asm = OpAsmINTEL %void %type %target "nop" ""
%call = OpAsmCallINTEL %void %asm
OpReturn
OpFunctionEnd
