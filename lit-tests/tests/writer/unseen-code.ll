; Inline assembly may depend on operations not being fused, and an unknown intrinsic does not.
; Such an intrinsic is imported with the pointees of its arguments.

; RUN: jspirv %s --spirv-ext=+SPV_INTEL_inline_assembly --spirv-allow-unknown-intrinsics --spirv-text -o %t.spt
; RUN: FileCheck %s --implicit-check-not=ExecutionMode --implicit-check-not=Bitcast < %t.spt

; CHECK: EntryPoint 6 [[#ASSEMBLY:]] "assembly"
; CHECK: ExecutionMode [[#ASSEMBLY]] 31

target triple = "spir64-unknown-unknown"

define spir_kernel void @assembly() {
  call void asm sideeffect "nop", ""()
  ret void
}

define spir_kernel void @intrinsic() {
  %cell = alloca i32
  call void @llvm.vendor.touch(ptr %cell)
  ret void
}

declare void @llvm.vendor.touch(ptr)
