; A trap returns, so that a driver's compiler keeps the check that leads to it.
; RUN: jspirv -s -S %s -o - 2> %t.err | FileCheck %s
; RUN: FileCheck %s --check-prefix=WARNING < %t.err
; RUN: jspirv %s -o %t.spv && spirv-val %t.spv

target triple = "spir64-unknown-unknown"

; CHECK-LABEL: @checked(
; CHECK: bad:
; CHECK-NEXT: ret void
define spir_kernel void @checked(ptr addrspace(1) %out, i1 %fits) {
  br i1 %fits, label %good, label %bad
bad:
  call void @llvm.ubsantrap(i8 1)
  unreachable
good:
  store i32 1, ptr addrspace(1) %out
  ret void
}

; Unoptimized code goes on after a trap.
; CHECK-LABEL: @unoptimized(
; CHECK: bad:
; CHECK-NEXT: ret i32 0
; CHECK: phi i32 [ 1, %entry ]{{$}}
; WARNING: traps.ll:[[@LINE+5]]:3: warning: core SPIR-V cannot stop a work-item
define spir_func i32 @unoptimized(i1 %fits) {
entry:
  br i1 %fits, label %good, label %bad
bad:
  call void @llvm.trap()
  br label %good
good:
  %way = phi i32 [ 1, %entry ], [ 2, %bad ]
  ret i32 %way
}
