; Only a division or a square root with a fixed mode is decorated.

; RUN: jspirv %s --spirv-ext=+SPV_INTEL_rounded_divide_sqrt -o %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv --spirv-target-env=SPV-IR -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_INTEL_rounded_divide_sqrt --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv -o %t.opencl.ll 2>&1 | FileCheck %s --check-prefix=OPENCL
; RUN: jspirv %s --spirv-text -o - | not grep Round

; SPV: Capability RoundedDivideSqrtINTEL
; SPV: Decorate [[#UP:]] FPRoundingMode 2
; SPV-NEXT: Decorate [[#DOWN:]] FPRoundingMode 3
; SPV-NOT: FPRoundingMode
; SPV: FDiv [[#]] [[#UP]]
; SPV: ExtInst [[#]] [[#DOWN]] [[#]] sqrt
; IR: %up = fdiv float %x, %y, !spirv.Decorations
; IR: %down = call {{.*}}sqrt{{.*}}, !spirv.Decorations
; IR: %any = fdiv float %y, %x{{$}}
; OPENCL: warning: OpenCL C cannot state how a division or a square root is rounded

target triple = "spir64-unknown-unknown"

define spir_func void @f(float %x, float %y) {
  %up = call float @llvm.experimental.constrained.fdiv.f32(float %x, float %y, metadata !"round.upward", metadata !"fpexcept.ignore")
  %down = call float @llvm.experimental.constrained.sqrt.f32(float %x, metadata !"round.downward", metadata !"fpexcept.ignore")
  %any = call float @llvm.experimental.constrained.fdiv.f32(float %y, float %x, metadata !"round.dynamic", metadata !"fpexcept.ignore")
  %sum = call float @llvm.experimental.constrained.fadd.f32(float %x, float %y, metadata !"round.upward", metadata !"fpexcept.ignore")
  ret void
}

declare float @llvm.experimental.constrained.fdiv.f32(float, float, metadata, metadata)
declare float @llvm.experimental.constrained.sqrt.f32(float, metadata, metadata)
declare float @llvm.experimental.constrained.fadd.f32(float, float, metadata, metadata)
