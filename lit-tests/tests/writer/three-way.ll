; RUN: jspirv %s -o %t.spv && spirv-val %t.spv
; RUN: jspirv %s --spirv-tools-dis -o - | FileCheck %s

target triple = "spir64-unknown-unknown"

; CHECK: [[AT_MOST:%.*]] = OpSLessThanEqual %bool %a %b
; CHECK: [[LESS:%.*]] = OpSLessThan %bool %a %b
; CHECK: [[LOWER:%.*]] = OpSelect %uchar [[LESS]] %uchar_255 %uchar_0
; CHECK: %signed = OpSelect %uchar [[AT_MOST]] [[LOWER]] %uchar_1
; CHECK: OpULessThanEqual %v2bool %v %w
; CHECK: %lanes = OpSelect %v2uint
; CHECK-NOT: OpULessThan
define spir_func void @f(i64 %a, i64 %b, <2 x i16> %v, <2 x i16> %w, i1 %p, i1 %q) {
  %signed = call i8 @llvm.scmp.i8.i64(i64 %a, i64 %b)
  %lanes = call <2 x i32> @llvm.ucmp.v2i32.v2i16(<2 x i16> %v, <2 x i16> %w)
  %flags = call i8 @llvm.ucmp.i8.i1(i1 %p, i1 %q)
  ret void
}
