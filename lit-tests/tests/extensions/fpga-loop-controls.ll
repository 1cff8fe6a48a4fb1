; Parameters follow in the order of their bits. spirv-val does not know the longer ones.

; RUN: jspirv %s --spirv-ext=+SPV_INTEL_fpga_loop_controls -o %t.spv
; RUN: jspirv --to-text %t.spv -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv -r %t.spv --spirv-target-env=SPV-IR -o %t.back.ll
; RUN: FileCheck %s --check-prefix=IR < %t.back.ll
; RUN: jspirv %t.back.ll --spirv-ext=+SPV_INTEL_fpga_loop_controls --spirv-text -o - | FileCheck %s --check-prefix=SPV
; RUN: jspirv %s --spirv-text -o - 2>&1 | FileCheck %s --check-prefix=OFF --implicit-check-not=Extension

; SPV: Name [[#TABLE:]] "table"
; SPV: LoopMerge [[#]] [[#]] 18153472 3 1 [[#TABLE]] 8 0 4294967295 4294967295 1 1 4294967295 4294967295

; IR: %outside = getelementptr i32, ptr %table, i32 0{{$}}
; IR: %inside = getelementptr i32, ptr %table, i32 %i, !llvm.index.group ![[#GROUP:]]
; IR: !{!"llvm.loop.ii.count", i32 3}
; IR: !{!"llvm.loop.parallel_access_indices", ![[#GROUP]], i32 8}
; IR: !{!"llvm.loop.coalesce.enable"}
; IR: !{!"llvm.loop.intel.loopcount_max", i64 4294967297}

; OFF-NOT: LoopMerge

target triple = "spir64-unknown-unknown"

define spir_func void @f(ptr %table, i32 %n) {
entry:
  %outside = getelementptr i32, ptr %table, i32 0
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %inside = getelementptr i32, ptr %table, i32 %i, !llvm.index.group !1
  store i32 %i, ptr %inside
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %done, !llvm.loop !0

done:
  ret void
}

!0 = distinct !{!0, !2, !3, !4, !5}
!1 = distinct !{}
!2 = !{!"llvm.loop.intel.loopcount_max", i64 4294967297}
!3 = !{!"llvm.loop.coalesce.enable"}
!4 = !{!"llvm.loop.parallel_access_indices", !1, i32 8}
!5 = !{!"llvm.loop.ii.count", i32 3}
