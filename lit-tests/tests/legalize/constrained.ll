; A constrained operation keeps its rounding mode where SPIR-V can compute it, and says so if not.
; RUN: jspirv -s -S %s -o - | FileCheck %s
; RUN: jspirv %s -o %t.spv 2>&1 | FileCheck %s --check-prefix=WARNING
; RUN: spirv-val %t.spv

target triple = "spir64-unknown-unknown"

define spir_func i1 @f(float %x, i1 %b) strictfp {
; CHECK: %up = call float @llvm.ceil.f32(float %x)
  %up = call float @llvm.experimental.constrained.rint.f32(float %x, metadata !"round.upward", metadata !"fpexcept.ignore")
; CHECK: [[DOWN:%.*]] = call float @llvm.floor.f32(float %x)
; CHECK: %down = fptosi float [[DOWN]] to i32
  %down = call i32 @llvm.experimental.constrained.lrint.i32.f32(float %x, metadata !"round.downward", metadata !"fpexcept.ignore")
; CHECK: %number = sitofp i1 %b to float
  %number = call float @llvm.experimental.constrained.sitofp.f32.i1(i1 %b, metadata !"round.upward", metadata !"fpexcept.ignore")
; WARNING: constrained.ll:[[#@LINE+1]]:{{.*}} no rounding mode for fadd
  %sum = call float @llvm.experimental.constrained.fadd.f32(float %up, float %number, metadata !"round.upward", metadata !"fpexcept.ignore")
; CHECK: fptoui float %sum to i32
  %bit = call i1 @llvm.experimental.constrained.fptoui.i1.f32(float %sum, metadata !"fpexcept.ignore")
  ret i1 %bit
}
