; Members that one instruction cannot list are continued in another, and joined on reading.
; Four passes of sed each repeat a placeholder sixteen times, which gives 65,536 members.

; RUN: grep -v '^;' %s | sed 's/Q/QQQQQQQQQQQQQQQQ/g' | sed 's/Q/QQQQQQQQQQQQQQQQ/g' > %t.short.ll
; RUN: sed 's/Q/QQQQQQQQQQQQQQQQ/g' %t.short.ll | sed 's/Q/QQQQQQQQQQQQQQQQ/g' > %t.long.ll
; RUN: sed 's/Q/i8, /g' %t.long.ll | grep -v '^@' > %t.type.ll
; RUN: sed 's/Q/i8 1, /g' %t.long.ll | grep '^@' > %t.table.ll
; RUN: cat %t.type.ll %t.table.ll > %t.ll
; RUN: jspirv %t.ll --spirv-ext=+SPV_INTEL_long_composites -o %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv -o %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_INTEL_long_composites --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: not jspirv %t.ll -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=REFUSED

; SPV: Capability LongCompositesINTEL
; SPV: TypeInt [[#LAST:]] 16 0
; SPV: Constant [[#LAST]] [[#SEVEN:]] 7
; SPV: 65535 TypeStruct
; SPV-NEXT: 5 TypeStructContinuedINTEL [[#]] [[#]] [[#]] [[#LAST]]
; SPV: 65535 ConstantComposite
; SPV-NEXT: 6 ConstantCompositeContinuedINTEL [[#]] [[#]] [[#]] [[#]] [[#SEVEN]]
; REFUSED: --spirv-ext=+SPV_INTEL_long_composites

target triple = "spir64-unknown-unknown"

%long = type { Qi16 }
@table = addrspace(1) constant %long { Qi16 7 }
