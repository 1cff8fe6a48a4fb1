; Text that names no source file gets its own name, and a phi keeps its flags beside attachments.
; RUN: jspirv --convert-ir %s -o %t.bc
; RUN: jspirv --convert-ir %t.bc -S -o - | FileCheck %s

; CHECK: source_filename = "{{.*}}convert.ll"
; CHECK: %x = phi nnan float [ 0.000000e+00, %entry ], !note !0

define float @f() {
entry:
  br label %next

next:
  %x = phi nnan float [ 0.0, %entry ], !note !{}
  ret float %x
}
