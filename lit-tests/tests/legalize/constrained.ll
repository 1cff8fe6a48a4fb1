; A constrained operation keeps its rounding mode through a helper where SPIR-V cannot state it.
; RUN: jspirv -s -S %s -o - | FileCheck %s
; RUN: jspirv %s -o %t.spv 2>&1 | count 0
; RUN: spirv-val %t.spv
; RUN: sed 's/i48/i64/g' %s | jspirv --no-legalize -o %t.spv && spirv-val %t.spv
; RUN: jspirv -s -S %s --spirv-allow-unknown-intrinsics -o - | FileCheck %s

target triple = "spir64-unknown-unknown"

define spir_func i1 @f(float %x, i1 %b) strictfp {
; CHECK: %up = call float @llvm.ceil.f32(float %x)
  %up = call float @llvm.experimental.constrained.rint.f32(float %x, metadata !"round.upward", metadata !"fpexcept.ignore")
; CHECK: [[DOWN:%.*]] = call float @llvm.floor.f32(float %x)
; CHECK: %down = fptosi float [[DOWN]] to i32
  %down = call i32 @llvm.experimental.constrained.lrint.i32.f32(float %x, metadata !"round.downward", metadata !"fpexcept.ignore")
; CHECK: %number = sitofp i1 %b to float
  %number = call float @llvm.experimental.constrained.sitofp.f32.i1(i1 %b, metadata !"round.upward", metadata !"fpexcept.ignore")
; CHECK: %sum = call float @llvm.experimental.constrained.fadd{{.*}}round.dynamic
; CHECK: [[SUM:%.*]] = call spir_func float @fadd.upward.float(float %sum, float %up, float %number)
  %sum = call float @llvm.experimental.constrained.fadd.f32(float %up, float %number, metadata !"round.upward", metadata !"fpexcept.ignore")
; CHECK: fptoui float [[SUM]] to i32
  %bit = call i1 @llvm.experimental.constrained.fptoui.i1.f32(float %sum, metadata !"fpexcept.ignore")
  ret i1 %bit
}

; CHECK-LABEL: @lanes(
define spir_func <2 x double> @lanes(<2 x double> %x, <3 x half> %h, i48 %n) strictfp {
; CHECK-COUNT-2: call spir_func double @sqrt.downward.double(
  %root = call <2 x double> @llvm.experimental.constrained.sqrt(<2 x double> %x, metadata !"round.downward", metadata !"fpexcept.ignore")
; CHECK-COUNT-3: call spir_func half @fdiv.toward_zero.half(
  %ratio = call <3 x half> @llvm.experimental.constrained.fdiv(<3 x half> %h, <3 x half> %h, metadata !"round.towardzero", metadata !"fpexcept.ignore")
; CHECK: call spir_func float @sitofp.to_nearest_away.float(
  %real = call float @llvm.experimental.constrained.sitofp(i48 %n, metadata !"round.tonearestaway", metadata !"fpexcept.ignore")
  ret <2 x double> %root
}

; CHECK: define internal spir_func float @fadd.upward.float(
