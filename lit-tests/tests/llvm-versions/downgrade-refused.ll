; What an older LLVM cannot express is refused, with the first version that can.

; RUN: not jspirv --convert-ir --llvm-version=18 %s -o %t.bc 2>&1 | FileCheck %s --check-prefix=V18
; RUN: not jspirv --convert-ir --llvm-version=19 %s -o %t.bc 2>&1 | FileCheck %s --check-prefix=V19
; RUN: jspirv --convert-ir --llvm-version=20 %s -o %t.bc

define void @f(ptr %p, float %x) {
; V18: downgrade-refused.ll:[[#@LINE+1]]:3: error: llvm.tan needs --llvm-version=19 or later
  %t = call float @llvm.tan.f32(float %x)
; V19: downgrade-refused.ll:[[#@LINE+1]]:3: error: this atomicrmw usub_sat needs --llvm-version=20 or later
  %old = atomicrmw usub_sat ptr %p, i32 1 monotonic
  ret void
}
