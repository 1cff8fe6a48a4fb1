; An abort ends its block, wherever the call stands.

; RUN: jspirv %s --spirv-ext=+SPV_KHR_abort -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_KHR_abort --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: not jspirv %s -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=REFUSED

; SPV: Extension "SPV_KHR_abort"
; SPV: Constant [[#INT:]] [[#ONES:]] 4294967295
; SPV: TypeStruct [[#MESSAGE:]]
; SPV-DAG: AbortKHR [[#MESSAGE]]
; SPV-DAG: AbortKHR [[#INT]] [[#ONES]]
; IR: call spir_func void @_Z16__spirv_AbortKHRi(i32 -1)
; IR-NEXT: unreachable
; REFUSED: --spirv-ext={{.*}}+SPV_KHR_abort

target triple = "spir64-unknown-unknown"

%message = type { i32, i64 }

declare spir_func void @_Z16__spirv_AbortKHR7message(%message)

define spir_func i32 @f(i1 %fails, %message %why, i32 %x) {
entry:
  br i1 %fails, label %fail, label %check
fail:
  call spir_func void @_Z16__spirv_AbortKHR7message(%message %why)
  unreachable
check:
  call void @llvm.ubsantrap(i8 3)
  call void @llvm.trap()
  %next = add i32 %x, 1
  br label %end
end:
  %result = phi i32 [ %next, %check ]
  ret i32 %result
}
