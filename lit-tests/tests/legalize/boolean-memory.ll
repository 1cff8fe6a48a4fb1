; A boolean in memory is a byte, and a mask is packed into one.
; RUN: jspirv %s -o %t.spv && spirv-val %t.spv
; RUN: jspirv -r -S %t.spv -o - | FileCheck %s

target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024"
target triple = "spir64-unknown-unknown"

; CHECK: @flags = addrspace(1) global [2 x i8] c"\01\00"
; CHECK: @mask = addrspace(1) global i8 9
@flags = addrspace(1) global [2 x i1] [i1 true, i1 false]
@mask = addrspace(1) global <4 x i1> <i1 true, i1 false, i1 false, i1 true>

; CHECK: load i8, ptr addrspace(1) @mask
; CHECK: store i8 {{.*}}, ptr addrspace(1) %p
define spir_kernel void @k(ptr addrspace(1) %p, i32 %i) {
  %mask = load <4 x i1>, ptr addrspace(1) @mask
  %flag = extractelement <4 x i1> %mask, i32 %i
  store i1 %flag, ptr addrspace(1) %p
  ret void
}
