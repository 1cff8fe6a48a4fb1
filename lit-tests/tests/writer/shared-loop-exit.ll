; Hinted loops that leave for one block each get a merge block, and its phi keeps every value.
; RUN: jspirv %s -o %t.spv && spirv-val %t.spv
; RUN: jspirv -r %t.spv -S -o - | FileCheck %s

; CHECK: [[FIRST:exit.loopexit[0-9]*]]: {{.*}}preds = %first
; CHECK-NEXT: [[ONE:%[0-9]+]] = phi i32 [ 1, %first ]
; CHECK: [[SECOND:exit.loopexit[0-9]*]]: {{.*}}preds = %second
; CHECK-NEXT: [[TWO:%[0-9]+]] = phi i32 [ 2, %second ]
; CHECK: [[SWITCH:[0-9]+]]: {{.*}}preds = %third
; CHECK: %result = phi i32 [ 3, %[[SWITCH]] ], [ [[ONE]], %[[FIRST]] ], [ [[TWO]], %[[SECOND]] ]

target triple = "spir64-unknown-unknown"

define spir_func i32 @f(i32 %way, i1 %again) {
entry:
  switch i32 %way, label %first [ i32 2, label %second
                                  i32 3, label %third ]
first:
  br i1 %again, label %first, label %exit, !llvm.loop !0
second:
  br i1 %again, label %second, label %exit, !llvm.loop !1
third:
  switch i32 %way, label %exit [ i32 7, label %third ], !llvm.loop !2
exit:
  %result = phi i32 [ 1, %first ], [ 2, %second ], [ 3, %third ]
  ret i32 %result
}

!0 = distinct !{!0, !3}
!1 = distinct !{!1, !3}
!2 = distinct !{!2, !3}
!3 = !{!"llvm.loop.unroll.disable"}
