; A length of 200 is not negative, although an index of 8 bits would be.
; RUN: jspirv -s -S %s -o - | FileCheck %s
; RUN: jspirv %s -o %t.spv && spirv-val %t.spv

target triple = "spir64-unknown-unknown"

; CHECK: [[OFFSET:%.*]] = zext i8 {{.*}} to i32
; CHECK: getelementptr inbounds i8, ptr %dest, i32 [[OFFSET]]
define spir_func void @fill(ptr %p, i8 %n) {
  call void @llvm.memset.p0.i8(ptr %p, i8 1, i8 %n, i1 false)
  ret void
}
