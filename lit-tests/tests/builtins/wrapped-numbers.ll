; SYCL shuffles its half as a class. The number comes from the argument, and goes to the result.

; RUN: jspirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv %s --spirv-tools-dis -o - | FileCheck %s

target triple = "spir64"

%half = type { half }

define spir_func void @f(ptr %result, ptr %argument) {
; CHECK: %[[#IN:]] = OpLoad {{.*}} %argument
; CHECK-NEXT: %[[#NUMBER:]] = OpCompositeExtract {{.*}} %[[#IN]] 0
; CHECK-NEXT: %[[#MOVED:]] = OpGroupNonUniformShuffle {{.*}} %uint_3 %[[#NUMBER]] %uint_8
; CHECK-NEXT: %[[#OUT:]] = OpCompositeInsert {{.*}} %[[#MOVED]]
; CHECK-NEXT: OpStore %result %[[#OUT]]
  call spir_func void @__spirv_GroupNonUniformShuffle(ptr sret(%half) %result, i32 3, ptr byval(%half) %argument, i32 8)
  ret void
}

declare spir_func void @__spirv_GroupNonUniformShuffle(ptr sret(%half), i32, ptr byval(%half), i32)
