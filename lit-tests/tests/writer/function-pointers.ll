; A function's address is a constant, and a call through one needs the extension.
; RUN: jspirv %s --spirv-ext=+SPV_INTEL_function_pointers --spirv-tools-dis -o - | FileCheck %s
; RUN: not jspirv %s -o %t.spv 2>&1 | FileCheck %s --check-prefix=REFUSED

target triple = "spir64-unknown-unknown"

; CHECK: OpDecorate %only_pointed_to ReferencedIndirectlyINTEL
; CHECK: OpDecorate %result ArgumentAttributeINTEL 0 {{0|Zext}}
; CHECK: [[ADDRESS:%.*]] = OpConstantFunctionPointerINTEL %{{.*}} [[TARGET:%.*]]
; CHECK: [[TARGET]] = OpFunction %uint
; CHECK: OpStore %slot [[ADDRESS]]
; CHECK-NOT: OpBitcast
; CHECK: %result = OpFunctionPointerCallINTEL %uint %callee %uchar_1
define internal spir_func i32 @only_pointed_to(i8 zeroext %x) "referenced-indirectly" {
  ret i32 0
}

define spir_kernel void @k() {
  %slot = alloca ptr
; REFUSED: function-pointers.ll:[[#@LINE+3]]:3: error: RequiresExtension:
; REFUSED-NEXT: SPV_INTEL_function_pointers
; REFUSED: --spirv-ext=+SPV_INTEL_function_pointers
  store ptr @only_pointed_to, ptr %slot
  %callee = load ptr, ptr %slot
  %result = call spir_func i32 %callee(i8 zeroext 1)
  ret void
}
