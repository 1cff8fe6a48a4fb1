; Pointees follow from uses. The earlier use wins, and a later one that differs is cast.
; RUN: jspirv %s -o %t.spv && spirv-val %t.spv
; RUN: jspirv %s --spirv-tools-dis -o - | FileCheck %s
; RUN: jspirv %s --spirv-ext=+SPV_KHR_untyped_pointers -o %t.spv && spirv-val %t.spv

target triple = "spir64-unknown-unknown"

; CHECK: %table = OpVariable %_ptr_CrossWorkgroup__arr__ptr_CrossWorkgroup_float_ulong_2
@number = addrspace(1) global float 1.0
@table = addrspace(1) global [2 x ptr addrspace(1)] [ptr addrspace(1) @number, ptr addrspace(1) null]

; CHECK-LABEL: %conflict = OpFunction
; CHECK: %p = OpFunctionParameter %_ptr_CrossWorkgroup_uint
; CHECK: %unused = OpFunctionParameter %_ptr_CrossWorkgroup_uchar
; CHECK: OpStore %p
; CHECK: [[CAST:%[0-9]+]] = OpBitcast %_ptr_CrossWorkgroup_float %p
; CHECK: OpLoad %float [[CAST]]
define spir_func float @conflict(ptr addrspace(1) %p, ptr addrspace(1) %unused) {
  store i32 1, ptr addrspace(1) %p
  %v = load float, ptr addrspace(1) %p
  ret float %v
}

; CHECK-LABEL: %through_memory = OpFunction
; CHECK: %slot = OpVariable %_ptr_Function__ptr_CrossWorkgroup_double
; CHECK-NOT: OpBitcast
; CHECK: OpFunctionEnd
define spir_func double @through_memory(ptr addrspace(1) %q) {
  %slot = alloca ptr addrspace(1)
  store ptr addrspace(1) %q, ptr %slot
  %again = load ptr addrspace(1), ptr %slot
  %w = load double, ptr addrspace(1) %again
  ret double %w
}

; CHECK-LABEL: %joined = OpFunction
; CHECK: %other = OpLabel
; CHECK-NEXT: [[EDGE:%[0-9]+]] = OpBitcast %_ptr_Function_uint %f
; CHECK: %either = OpPhi %_ptr_Function_uint %i %start [[EDGE]] %other
define spir_func void @joined(i1 %c) {
start:
  %i = alloca i32
  %f = alloca float
  br i1 %c, label %other, label %join
other:
  br label %join
join:
  %either = phi ptr [ %i, %start ], [ %f, %other ]
  ret void
}

; A list that is followed without end has no finite type.
; CHECK-LABEL: %chase = OpFunction
; CHECK: %node = OpPhi %_ptr_CrossWorkgroup_uchar
define spir_func void @chase(ptr addrspace(1) %head) {
begin:
  br label %loop
loop:
  %node = phi ptr addrspace(1) [ %head, %begin ], [ %next, %loop ]
  %next = load ptr addrspace(1), ptr addrspace(1) %node
  %end = icmp eq ptr addrspace(1) %next, null
  br i1 %end, label %done, label %loop
done:
  ret void
}

; An array of pointers is cast member by member.
; CHECK-LABEL: %into_struct = OpFunction
; CHECK: OpCompositeExtract %_ptr_CrossWorkgroup_float %pair 1
; CHECK: OpCompositeConstruct %_arr__ptr_CrossWorkgroup_uchar_ulong_2
define spir_func { [2 x ptr addrspace(1)] } @into_struct() {
  %pair = load [2 x ptr addrspace(1)], ptr addrspace(1) @table
  %whole = insertvalue { [2 x ptr addrspace(1)] } poison, [2 x ptr addrspace(1)] %pair, 0
  ret { [2 x ptr addrspace(1)] } %whole
}
