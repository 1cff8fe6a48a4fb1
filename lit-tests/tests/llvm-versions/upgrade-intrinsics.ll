; Intrinsics get the names, signatures and attributes that they have in LLVM 22.

; RUN: jspirv --convert-ir -S %s -o - | FileCheck %s

; CHECK-LABEL: define i32 @calls(
; CHECK:      call void @llvm.lifetime.start.p0(ptr %slot)
; CHECK-NEXT: call void @llvm.memcpy.p0.p0.i64(ptr align 8 %bytes, ptr align 8 %p, i64 4, i1 false)
; CHECK-NEXT: call void @llvm.memset.p0.i64(ptr %p, i8 0, i64 4, i1 true)
; CHECK-NEXT: %loaded = call <2 x i32> @llvm.masked.load.v2i32.p0(ptr align 4 %v, <2 x i1> %mask, <2 x i32> undef)
; CHECK-NEXT: call void @llvm.masked.store.v2i32.p0(<2 x i32> %loaded, ptr align 2 %v, <2 x i1> %mask)
; CHECK-NEXT: %spliced = call <2 x i32> @llvm.vector.splice.right.v2i32(<2 x i32> %loaded, <2 x i32> %loaded, i32 1)
; CHECK-NEXT: %sum = call i32 @llvm.vector.reduce.add.v2i32(<2 x i32> %spliced)
; CHECK-NEXT: %zeros = call i32 @llvm.ctlz.i32(i32 %sum, i1 false)
; CHECK-NEXT: %size = call i64 @llvm.objectsize.i64.p0(ptr %p, i1 true, i1 false, i1 false)
; CHECK-NEXT: call void @llvm.var.annotation.p0.p0(ptr %p, ptr %p, ptr %p, i32 1, ptr null)
; CHECK-NEXT: %stack = call ptr @llvm.stacksave.p0()
; CHECK-NEXT: ret i32 %zeros
; CHECK: declare void @llvm.lifetime.start.p0(ptr captures(none))

define i32 @calls(i8* %p, <2 x i32>* %v, <2 x i1> %mask) {
  %slot = alloca i32
  %bytes = bitcast i32* %slot to i8*
  call void @llvm.lifetime.start.p0i8(i64 4, i8* %bytes)
  ; A lifetime of anything but an alloca has no form any more.
  call void @llvm.lifetime.start.p0i8(i64 4, i8* %p)
  call void @llvm.memcpy.p0i8.p0i8.i64(i8* %bytes, i8* %p, i64 4, i32 8, i1 false)
  call void @llvm.memset.p0i8.i64(i8* %p, i8 0, i64 4, i32 0, i1 true)
  %loaded = call <2 x i32> @llvm.masked.load.v2i32.p0v2i32(<2 x i32>* %v, i32 4, <2 x i1> %mask, <2 x i32> undef)
  call void @llvm.masked.store.v2i32.p0v2i32(<2 x i32> %loaded, <2 x i32>* %v, i32 2, <2 x i1> %mask)
  %spliced = call <2 x i32> @llvm.experimental.vector.splice.v2i32(<2 x i32> %loaded, <2 x i32> %loaded, i32 -1)
  %sum = call i32 @llvm.experimental.vector.reduce.add.v2i32(<2 x i32> %spliced)
  %zeros = call i32 @llvm.ctlz.i32(i32 %sum)
  %size = call i64 @llvm.objectsize.i64.p0i8(i8* %p, i1 true)
  call void @llvm.var.annotation(i8* %p, i8* %p, i8* %p, i32 1)
  %stack = call i8* @llvm.stacksave()
  ret i32 %zeros
}

declare void @llvm.lifetime.start.p0i8(i64, i8* nocapture)
declare void @llvm.memcpy.p0i8.p0i8.i64(i8*, i8*, i64, i32, i1)
declare void @llvm.memset.p0i8.i64(i8*, i8, i64, i32, i1)
declare <2 x i32> @llvm.masked.load.v2i32.p0v2i32(<2 x i32>*, i32, <2 x i1>, <2 x i32>)
declare void @llvm.masked.store.v2i32.p0v2i32(<2 x i32>, <2 x i32>*, i32, <2 x i1>)
declare <2 x i32> @llvm.experimental.vector.splice.v2i32(<2 x i32>, <2 x i32>, i32)
declare i32 @llvm.experimental.vector.reduce.add.v2i32(<2 x i32>)
declare i32 @llvm.ctlz.i32(i32)
declare i64 @llvm.objectsize.i64.p0i8(i8*, i1)
declare void @llvm.var.annotation(i8*, i8*, i8*, i32)
declare i8* @llvm.stacksave()
