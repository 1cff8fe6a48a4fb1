; Once the address of a variable in address space 0 escapes, such pointers are generic.
; RUN: jspirv -s -S %s -o - | FileCheck %s
; RUN: jspirv %s -o %t.spv && spirv-val %t.spv

target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024"
target triple = "spir64-unknown-unknown"

; CHECK: @value = internal addrspace(1) global i32 5
; CHECK: @holder = internal addrspace(1) global ptr addrspace(4) addrspacecast (ptr addrspace(1) @value to ptr addrspace(4))
@value = internal global i32 5
@holder = internal global ptr @value

; CHECK-LABEL: define internal spir_func i32 @read(ptr addrspace(4) %p)
define internal spir_func i32 @read(ptr %p) {
  %r = load i32, ptr %p
  ret i32 %r
}

; CHECK-LABEL: define spir_kernel void @k(ptr byval(i32) %argument, i1 %c)
; CHECK: call void @llvm.lifetime.start.p0(ptr
; CHECK: select i1 %c, ptr addrspace(4)
; CHECK: call spir_func void @imported(ptr %
define spir_kernel void @k(ptr byval(i32) %argument, i1 %c) {
  %slot = alloca i32
  call void @llvm.lifetime.start.p0(ptr %slot)
  %held = load ptr, ptr @holder
  %either = select i1 %c, ptr %held, ptr %argument
  %r = call spir_func i32 @read(ptr %either)
  store i32 %r, ptr %slot
  call spir_func void @imported(ptr %slot)
  ret void
}

declare spir_func void @imported(ptr)
