; Arithmetic, booleans, comparisons and vectors, with the flags that SPIR-V has.
; RUN: jspirv %s -o %t.spv && spirv-val %t.spv
; RUN: jspirv %s --spirv-tools-dis -o - | FileCheck %s
; RUN: jspirv %s --spirv-max-version=1.0 -o %t.spv && spirv-val %t.spv
; RUN: jspirv %s --spirv-max-version=1.0 --spirv-tools-dis -o - | FileCheck %s --check-prefix=OLD

target triple = "spir64-unknown-unknown"

; CHECK: OpCapability Float16{{$}}
; CHECK: OpDecorate %sum NoSignedWrap
; CHECK: OpDecorate %product FPFastMathMode NotNaN|NSZ
; CHECK: OpDecorate %negated FPFastMathMode Fast
; OLD-NOT: NoSignedWrap
; OLD-NOT: OpDecorate %negated
define spir_func void @numbers(i32 %i, float %f, half %h) {
; CHECK: %sum = OpIAdd %uint %i %uint_1
; CHECK: %rest = OpSRem %uint
; CHECK: %twice = OpFAdd %half %h %h
  %sum = add nsw i32 %i, 1
  %rest = srem i32 %i, 3
  %product = fmul nnan nsz float %f, %f
  %negated = fneg fast float %f
  %twice = fadd half %h, %h
  ret void
}

; CHECK: %differ = OpLogicalNotEqual %bool %a %b
; CHECK: %mask = OpSelect %uint %a %uint_4294967295 %uint_0
; CHECK: [[ONE:%[0-9]+]] = OpSelect %uint %a %uint_4294967295 %uint_0
; CHECK: %minus_one = OpConvertSToF %float [[ONE]]
; CHECK: OpReturnValue %false
define spir_func i1 @booleans(i1 %a, i1 %b, float %g) {
  %differ = xor i1 %a, %b
  %mask = sext i1 %a to i32
  %minus_one = sitofp i1 %a to float
  %never = fcmp false float %g, %g
  ret i1 %never
}

; CHECK: %same = OpPtrEqual %bool %p %q
; CHECK: %below = OpULessThan %bool
; OLD: %same = OpIEqual %bool
define spir_func void @pointers(ptr addrspace(1) %p, ptr addrspace(1) %q) {
  %same = icmp eq ptr addrspace(1) %p, %q
  %below = icmp ult ptr addrspace(1) %p, %q
  ret void
}

; CHECK: %fixed = OpCompositeExtract %float %v 2
; CHECK: %chosen = OpVectorInsertDynamic %v4float %v %fixed %lane
; CHECK: %mixed = OpVectorShuffle %v2float %v %chosen 7 4294967295
; CHECK: OpReturnValue %float_0
define spir_func float @vectors(<4 x float> %v, i32 %lane) {
  %fixed = extractelement <4 x float> %v, i32 2
  %chosen = insertelement <4 x float> %v, float %fixed, i32 %lane
  %mixed = shufflevector <4 x float> %v, <4 x float> %chosen, <2 x i32> <i32 7, i32 poison>
  %frozen = freeze float undef
  ret float %frozen
}
