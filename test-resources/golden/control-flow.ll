target triple = "spir64-unknown-unknown"

define spir_func void @out_of_order(i64 %wide) {
  switch i64 %wide, label %last [ i64 4294967296, label %first ]
second:
  br label %last
first:
  br label %second
last:
  ret void
}

define spir_func void @two_latches(i32 %n, i1 %c) {
entry:
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %next, %body ], [ %next, %again ]
  %more = icmp ult i32 %i, %n
  br i1 %more, label %body, label %exit
body:
  %next = add i32 %i, 1
  br i1 %c, label %head, label %again, !llvm.loop !0
again:
  br label %head, !llvm.loop !0
exit:
  %k = phi i32 [ 0, %head ], [ %frozen, %exit ]
  %frozen = freeze i32 %k
  br label %exit
}

define spir_func void @one_exit(i1 %d, i32 %s) {
  br i1 %d, label %left, label %right
left:
  br i1 %d, label %left, label %end, !llvm.loop !2
right:
  switch i32 %s, label %right [ i32 0, label %end ], !llvm.loop !4
end:
  ret void
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.count", i32 4}
!2 = distinct !{!2, !3}
!3 = !{!"llvm.loop.unroll.disable"}
!4 = distinct !{!4, !3}
