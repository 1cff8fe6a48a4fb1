; Every attribute of the vector compiler makes the round trip.

; RUN: jspirv %s --spirv-ext=+SPV_INTEL_vector_compute,+SPV_INTEL_fast_composite -o %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_INTEL_vector_compute,+SPV_INTEL_fast_composite --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: not jspirv %s -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=REFUSED
; RUN: sed 's/"512"/"many"/' %s > %t.bad.ll
; RUN: not jspirv %t.bad.ll --spirv-ext=+all -o %t.refused.spv 2>&1 | FileCheck %s --check-prefix=NUMBER

; SPV: Capability VectorComputeINTEL
; SPV: Capability VectorAnyINTEL
; SPV: Capability FastCompositeINTEL
; SPV: ExecutionMode [[#K:]] 5618 512
; SPV-NEXT: ExecutionMode [[#K]] 6088
; SPV-NEXT: ExecutionMode [[#K]] 6417 3
; SPV: Decorate [[#STATE:]] GlobalVariableOffsetINTEL 64
; SPV: SIMTCallINTEL 16
; SPV: SingleElementVectorINTEL {{$}}
; SPV: SingleElementVectorINTEL 1
; SPV: TypeVector [[#]] [[#]] 5
; SPV: Variable [[#]] [[#STATE]] 6
; IR: @state = internal global <5 x i32> zeroinitializer #0
; IR: define spir_func "VCSingleElementVector"="0" i32 @f(ptr "VCSingleElementVector"="1" %p) #1
; IR: @k(i32 "VCArgumentIOKind"="2" %a, target("spirv.BufferSurfaceINTEL", 2) "VCMediaBlockIO" %b) #2
; IR: #0 = { "VCByteOffset"="64" "VCGlobalVariable" "VCVolatile" }
; IR: #1 = { nounwind "VCCallable" "VCFunction" "VCSIMTCall"="16" "VCStackCall" }
; IR: #2 = { nounwind "VCFCEntry" "VCFunction" "VCNamedBarrierCount"="3" "VCSLMSize"="512" }
; REFUSED-DAG: warning: vector compute attributes are left out
; REFUSED-DAG: warning: FastCompositeKernelINTEL is left out
; REFUSED-DAG: RequiresExtension
; NUMBER: "VCSLMSize" must hold a 32-bit number, not "many"

target triple = "spir64-unknown-unknown"

@state = internal global <5 x i32> zeroinitializer #0

define spir_func "VCSingleElementVector" i32 @f(ptr "VCSingleElementVector"="1" %p) #1 {
  ret i32 0
}

define spir_kernel void @k(i32 "VCArgumentIOKind"="2" %a, target("spirv.BufferSurfaceINTEL", 2) "VCMediaBlockIO" %b) #2 {
  %v = load <5 x i32>, ptr @state
  ret void
}

attributes #0 = { "VCGlobalVariable" "VCByteOffset"="64" "VCVolatile" }
attributes #1 = { "VCFunction" "VCStackCall" "VCSIMTCall"="16" "VCCallable" }
attributes #2 = { "VCFunction" "VCSLMSize"="512" "VCNamedBarrierCount"="3" "VCFCEntry" }
