; Options take one dash or two, and a value after = or a space. The last one counts.
; RUN: jspirv %s -o %t.spv
; RUN: jspirv --o=%t.other -spirv-max-version 1.0 --spirv-max-version=1.6 %s && cmp %t.spv %t.other
; RUN: jspirv -spirv-text --spirv-text=false < %s > %t.other && cmp %t.spv %t.other

; An optional value never takes the next argument; a required one does, even with a dash.
; RUN: jspirv --spirv-allow-unknown-intrinsics %s --spirv-ext -all -o %t.other && cmp %t.spv %t.other

; What scripts pass to llvm-spirv, and means nothing here.
; RUN: jspirv %s --emit-opaque-pointers --spirv-use-llvm-backend-target --spirv-lower-const-expr \
; RUN:   -o %t.other && cmp %t.spv %t.other

; The name of the output chooses text.
; RUN: jspirv %s -o %t.spvasm && FileCheck %s --check-prefix=ASSEMBLY < %t.spvasm
; RUN: jspirv -r %t.spvasm -o %t.ll && FileCheck %s --check-prefix=IR < %t.ll
; ASSEMBLY: OpMemoryModel Physical64 OpenCL
; IR: define spir_func void @f()

; RUN: jspirv --convert-ir -S %s --mtriple=spirv32 -o - | grep 'triple = "spirv32"'

; RUN: jspirv --version --llvm-version=19 | FileCheck %s --check-prefix=VERSION
; VERSION: jspirv
; VERSION-NEXT: LLVM version 19.

; RUN: jspirv --help | FileCheck %s --check-prefix=HELP
; HELP: Usage: jspirv [OPTION...] [INPUT...]
; HELP: --output-dir=DIR

; RUN: jspirv --spirv-ext=help | FileCheck %s --check-prefix=EXTENSIONS
; EXTENSIONS: SPV_INTEL_maximum_registers

target triple = "spir64"

define spir_func void @f() {
  ret void
}
