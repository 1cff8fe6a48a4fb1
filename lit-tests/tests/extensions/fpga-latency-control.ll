; A constraint may count cycles backwards.

; RUN: jspirv %s --spirv-ext=+SPV_INTEL_fpga_latency_control -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_INTEL_fpga_latency_control --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv %s --spirv-text -o - 2>&1 | FileCheck %s --check-prefix=OFF --implicit-check-not=Extension

; SPV: Decorate [[#P:]] LatencyControlLabelINTEL 7
; SPV-NEXT: Decorate [[#P]] LatencyControlConstraintINTEL 2 1 4294967293

; IR: c"{sycl-latency-anchor-id:7}{sycl-latency-constraint:2,1,-3}\00"

; OFF: UserSemantic

target triple = "spir64-unknown-unknown"

@text = private constant [26 x i8] c"{6172:\227\22}{6173:\222,1,-3\22}\00", section "llvm.metadata"

define spir_func i32 @f(ptr %p) {
  %member = getelementptr i32, ptr %p, i64 1
  %marked = call ptr @llvm.ptr.annotation.p0.p0(ptr %member, ptr @text, ptr null, i32 0, ptr null)
  %v = load i32, ptr %marked
  ret i32 %v
}
