; Fields go by name or by number, the last one counts, and the rest stays an annotation.

; RUN: jspirv %s --spirv-ext=+SPV_ALTERA_fpga_memory_attributes -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_ALTERA_fpga_memory_attributes --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv %s --spirv-text -o - 2>&1 | FileCheck %s --check-prefix=OFF --implicit-check-not=Extension

; SPV: Extension "SPV_INTEL_fpga_memory_attributes"
; SPV-NOT: "DEFAULT"
; SPV-DAG: Decorate [[#V:]] MemoryINTEL "MLAB"
; SPV-DAG: Decorate [[#V]] DoublepumpINTEL
; SPV-DAG: Decorate [[#V]] MergeINTEL "a,b" "depth"
; SPV-DAG: Decorate [[#V]] BankBitsINTEL 4 3
; SPV-DAG: Decorate [[#V]] TrueDualPortINTEL
; SPV-DAG: Decorate [[#V]] UserSemantic "{numbanks:many}"

; IR: c"{memory:MLAB}{pump:2}{merge:\22a,b\22:depth}{bank_bits:4,3}{true_dual_port}\00"
; IR: call void @llvm.var.annotation

; OFF: UserSemantic "{memory:DEFAULT}

target triple = "spir64-unknown-unknown"

@text = private constant [89 x i8] c"{memory:DEFAULT}{5826:\22MLAB\22}{pump:2}{5834:\22a,b\22,depth}{numbanks:many}{5835:\224,3\22}{5885}\00", section "llvm.metadata"

define spir_func void @f() {
  %table = alloca [32 x i32]
  call void @llvm.var.annotation.p0.p0(ptr %table, ptr @text, ptr null, i32 0, ptr null)
  ret void
}
