; Operations are strict by default, and any of them may have flags.

; RUN: split-file %s %t
; RUN: jspirv %t/good.ll --spirv-ext=+SPV_KHR_float_controls2 -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_KHR_float_controls2 --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv %t/good.ll --spirv-text -o - 2>&1 | FileCheck %s --check-prefix=OFF --implicit-check-not=Extension
; RUN: jspirv %t/stated.ll --spirv-ext=+SPV_KHR_float_controls2 --spirv-text -o - | FileCheck %s --check-prefix=STATED
; RUN: jspirv -r %t/defaults.spvasm -S -o - | FileCheck %s --check-prefix=DEFAULTS

; SPV: Extension "SPV_KHR_float_controls2"
; SPV: EntryPoint
; SPV-NEXT: ExecutionModeId [[#]] 6028 [[#FLOAT:]] [[#NONE:]]
; SPV-NEXT: ExecutionModeId [[#]] 6028 [[#]] [[#NONE]]
; SPV: Decorate [[#]] FPFastMathMode {{458767|196623}}
; SPV-NEXT: Decorate [[#]] FPFastMathMode 4
; SPV-NEXT: Decorate [[#]] FPFastMathMode 1
; SPV: Constant [[#]] [[#NONE]] 0
; SPV: TypeFloat [[#FLOAT]] 32
; IR: %strict = fadd float
; IR: %loose = fmul reassoc nnan ninf nsz arcp contract float
; IR: %negated = fneg nsz float
; IR: %wide = fpext nnan float
; OFF: ExecutionMode [[#]] 31
; OFF: FPFastMathMode 16

;--- good.ll
target triple = "spir64-unknown-unknown"

define spir_kernel void @k(float %x, ptr addrspace(1) %out) {
  %strict = fadd float %x, %x
  %loose = fmul fast float %strict, %x
  %negated = fneg nsz float %loose
  %wide = fpext nnan float %negated to double
  store double %wide, ptr addrspace(1) %out
  ret void
}

;--- stated.ll
; STATED: ExecutionModeId [[#]] 6028 [[#HALF:]] [[#MASK:]]
; STATED-NOT: ExecutionMode
; STATED: Constant [[#]] [[#MASK]] 3
; STATED: TypeFloat [[#HALF]] 16
target triple = "spir64-unknown-unknown"

define spir_kernel void @k(float %x) {
  ret void
}

!spirv.ExecutionMode = !{!0, !1}
!0 = !{ptr @k, i32 6028, half poison, i32 3}
!1 = !{ptr @k, i32 31}

;--- defaults.spvasm
; DEFAULTS: fadd nnan ninf float
; DEFAULTS-NEXT: fmul float
; DEFAULTS-NOT: FP_CONTRACT
OpCapability Addresses
OpCapability Kernel
OpCapability FloatControls2
OpExtension "SPV_KHR_float_controls2"
OpMemoryModel Physical64 OpenCL
OpEntryPoint Kernel %k "k"
OpExecutionModeId %k FPFastMathDefault %float %finite
OpDecorate %product FPFastMathMode None
%void = OpTypeVoid
%int = OpTypeInt 32 0
%float = OpTypeFloat 32
%finite = OpConstant %int 3
%type = OpTypeFunction %void %float
%k = OpFunction %void None %type
%x = OpFunctionParameter %float
%entry = OpLabel
%sum = OpFAdd %float %x %x
%product = OpFMul %float %sum %x
OpReturn
OpFunctionEnd
