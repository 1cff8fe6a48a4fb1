; Poison and freeze are kept, and a division that is read cannot trap.

; RUN: jspirv %s --spirv-ext=+SPV_KHR_poison_freeze -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_KHR_poison_freeze --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv %s --spirv-text -o - 2>&1 | FileCheck %s --check-prefix=OFF --implicit-check-not=Extension

; SPV: Extension "SPV_KHR_poison_freeze"
; SPV: ExecutionMode [[#]] 5157
; SPV: PoisonKHR [[#INT:]] [[#POISON:]]
; SPV: FreezeKHR [[#INT]] [[#]] [[#POISON]]
; IR: %any = freeze i32 poison
; IR: [[Y:%[0-9]+]] = freeze i32 %y
; IR: icmp eq i32 [[Y]], 0
; IR: icmp eq i32 %{{.*}}, -2147483648
; IR: icmp eq i32 [[Y]], -1
; IR: [[SAFE:%[0-9]+]] = select i1 %{{.*}}, i32 1, i32 [[Y]]
; IR-NEXT: %quotient = sdiv i32 %{{.*}}, [[SAFE]]
; IR-NEXT: %third = udiv i32 %quotient, 3
; IR-NEXT: insertelement <2 x i32> <i32 poison, i32 1>
; OFF: Undef
; OFF-NOT: KHR

target triple = "spir64-unknown-unknown"

define spir_kernel void @k(i32 %x, i32 %y, ptr addrspace(1) %out) {
  %any = freeze i32 poison
  %quotient = sdiv i32 %x, %y
  %third = udiv i32 %quotient, 3
  %pair = insertelement <2 x i32> <i32 poison, i32 1>, i32 %third, i32 0
  store <2 x i32> %pair, ptr addrspace(1) %out
  ret void
}
