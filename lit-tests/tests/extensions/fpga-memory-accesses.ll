; Each bit of the parameters is a decoration.

; RUN: jspirv %s --spirv-ext=+SPV_INTEL_fpga_memory_accesses -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_INTEL_fpga_memory_accesses --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv %s --spirv-text -o - 2>&1 | FileCheck %s --check-prefix=OFF --implicit-check-not=Extension

; SPV: Decorate [[#P:]] BurstCoalesceINTEL
; SPV-NEXT: Decorate [[#P]] CacheSizeINTEL 512
; SPV-NEXT: Decorate [[#P]] PrefetchINTEL 0
; SPV-NOT: UserSemantic

; IR: c"{params:11}{cache-size:512}\00"

; OFF: UserSemantic "{params:11}{cache-size:512}"

target triple = "spir64-unknown-unknown"

@text = private constant [28 x i8] c"{params:11}{cache-size:512}\00", section "llvm.metadata"

define spir_func i32 @f(ptr %p) {
  %member = getelementptr i32, ptr %p, i64 1
  %marked = call ptr @llvm.ptr.annotation.p0.p0(ptr %member, ptr @text, ptr null, i32 0, ptr null)
  %v = load i32, ptr %marked
  ret i32 %v
}
