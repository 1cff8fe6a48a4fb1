; ModuleID = ''
target datalayout = "e-p:64:64:64-i1:8:8-i8:8:8-i16:16:16-i32:32:32-i64:64:64-f32:32:32-f64:64:64-v16:16:16-v24:32:32-v32:32:32-v48:64:64-v64:64:64-v96:128:128-v128:128:128-v192:256:256-v256:256:256-v512:512:512-v1024:1024:1024-G1"
target triple = "spir64-unknown-unknown"

; Function Attrs: nounwind
define spir_func void @out_of_order(i64 %wide) #0 {
  switch i64 %wide, label %last [
    i64 4294967296, label %first
  ]

first:                                            ; preds = %0
  br label %second

second:                                           ; preds = %first
  br label %last

last:                                             ; preds = %second, %0
  ret void
}

; Function Attrs: nounwind
define spir_func void @two_latches(i32 %n, i1 %c) #0 {
entry:
  %0 = alloca i32, align 4
  br label %head

head:                                             ; preds = %head.backedge, %entry
  %i = phi i32 [ 0, %entry ], [ %1, %head.backedge ]
  %more = icmp ult i32 %i, %n
  br i1 %more, label %body, label %exit

body:                                             ; preds = %head
  %next = add i32 %i, 1
  br i1 %c, label %head.backedge, label %again

again:                                            ; preds = %body
  br label %head.backedge

head.backedge:                                    ; preds = %again, %body
  %1 = phi i32 [ %next, %body ], [ %next, %again ]
  br label %head, !llvm.loop !5

exit:                                             ; preds = %exit, %head
  %k = phi i32 [ 0, %head ], [ %frozen, %exit ]
  store i32 %k, ptr %0, align 4
  %frozen = load i32, ptr %0, align 4
  br label %exit
}

; Function Attrs: nounwind
define spir_func void @one_exit(i1 %d, i32 %s) #0 {
  br i1 %d, label %left, label %right

left:                                             ; preds = %left, %0
  br i1 %d, label %left, label %end.loopexit, !llvm.loop !7

end.loopexit:                                     ; preds = %left
  br label %end

right:                                            ; preds = %1, %0
  br label %1

1:                                                ; preds = %right
  switch i32 %s, label %right [
    i32 0, label %end
  ], !llvm.loop !9

end:                                              ; preds = %1, %end.loopexit
  ret void
}

attributes #0 = { nounwind }

!spirv.MemoryModel = !{!0}
!opencl.enable.FP_CONTRACT = !{}
!spirv.Source = !{!1}
!opencl.spir.version = !{!2}
!opencl.used.extensions = !{!3}
!opencl.used.optional.core.features = !{!3}
!spirv.Generator = !{!4}

!0 = !{i32 2, i32 2}
!1 = !{i32 0, i32 0}
!2 = !{i32 1, i32 2}
!3 = !{}
!4 = !{i16 7, i16 0}
!5 = distinct !{!5, !6}
!6 = !{!"llvm.loop.unroll.count", i32 4}
!7 = distinct !{!7, !8}
!8 = !{!"llvm.loop.unroll.disable"}
!9 = distinct !{!9, !8}
