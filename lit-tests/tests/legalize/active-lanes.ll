; The questions of a vectorized loop about its next round become comparisons.
; RUN: jspirv %s -o %t.spv && spirv-val %t.spv
; RUN: jspirv -s -S %s -o - | FileCheck %s

target triple = "spir64-unknown-unknown"

; CHECK-LABEL: @length(
; CHECK: [[FEW:%.*]] = icmp ult i64 %left, 4
; CHECK: select i1 [[FEW]], i64 %left, i64 4
define spir_func i32 @length(i64 %left) {
  %length = call i32 @llvm.experimental.get.vector.length(i64 %left, i32 4, i1 false)
  ret i32 %length
}

; CHECK-LABEL: @write_after_read(
; CHECK: [[DISTANCE:%.*]] = sub i64
; CHECK: icmp sle i64 [[DISTANCE]], 0
; CHECK: icmp sgt i64 [[DISTANCE]], 0
; CHECK: icmp sgt i64 [[DISTANCE]], 4
define spir_func <2 x i1> @write_after_read(ptr %read, ptr %written) {
  %safe = call <2 x i1> @llvm.loop.dependence.war.mask(ptr %read, ptr %written, i64 4)
  ret <2 x i1> %safe
}

; CHECK-LABEL: @read_after_write(
; CHECK: icmp eq i64 {{.*}}, 0
; CHECK: [[APART:%.*]] = select i1
; CHECK: icmp sgt i64 [[APART]], 4
define spir_func <2 x i1> @read_after_write(ptr %written, ptr %read) {
  %safe = call <2 x i1> @llvm.loop.dependence.raw.mask(ptr %written, ptr %read, i64 4)
  ret <2 x i1> %safe
}

; A partial sum is not taken lane by lane, though one of its vectors has to be split.
; CHECK-LABEL: @partial_sums(
; CHECK-COUNT-6: fadd float
; CHECK-NOT: fadd
define spir_func <2 x float> @partial_sums(<2 x float> %sums, <6 x float> %terms) {
  %more = call <2 x float> @llvm.vector.partial.reduce.fadd(<2 x float> %sums, <6 x float> %terms)
  ret <2 x float> %more
}
