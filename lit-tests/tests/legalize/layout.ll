; Stand-in types keep every offset and size.
; RUN: jspirv -s -S %s -o - | FileCheck %s
; RUN: jspirv %s -o %t.spv && spirv-val %t.spv

target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024"
target triple = "spir64-unknown-unknown"

; CHECK: %record = type <{ i8, [15 x i8], [8 x i16], {}, [2 x i64] }>
%record = type { i8, <5 x i16>, [0 x i64], i65 }

; CHECK: @g = addrspace(1) global %record <{ i8 1, [15 x i8] zeroinitializer, [8 x i16] [i16 7, i16 7, i16 7, i16 7, i16 7, i16 0, i16 0, i16 0], {} zeroinitializer, [2 x i64] [i64 -1, i64 1] }>, align 16
@g = addrspace(1) global %record { i8 1, <5 x i16> splat (i16 7), [0 x i64] zeroinitializer, i65 -1 }

; CHECK: [[EMPTY:%.*]] = getelementptr inbounds %record, ptr addrspace(1) %p, i64 1, i32 3
; CHECK-NEXT: %r = getelementptr inbounds i64, ptr addrspace(1) [[EMPTY]], i64 %i
define spir_func ptr addrspace(1) @past(ptr addrspace(1) %p, i64 %i) {
  %r = getelementptr inbounds %record, ptr addrspace(1) %p, i64 1, i32 2, i64 %i
  ret ptr addrspace(1) %r
}

; CHECK: @by_value(ptr byval(%record) align 16 %p)
define spir_func void @by_value(ptr byval(%record) %p) {
  ret void
}
