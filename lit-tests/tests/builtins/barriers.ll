; Barriers and fences keep their scope, and their flags even if those are not constant.

; RUN: jspirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv %s --spirv-tools-dis -o - | FileCheck %s --check-prefix=SPIRV
; RUN: jspirv -r %t.spv --spirv-target-env=CL1.2 -S -o - | FileCheck %s --check-prefix=CL12
; RUN: jspirv -r %t.spv --spirv-target-env=CL2.0 -S -o - | FileCheck %s --check-prefix=CL20
; RUN: jspirv -r %t.spv --spirv-target-env=SPV-IR -S -o - | FileCheck %s --check-prefix=FRIENDLY

target triple = "spir64"

define spir_func void @f(i32 %flags, i32 %scope) {
; SPIRV: OpControlBarrier %uint_2 %uint_2 %uint_272
; CL12: @_Z7barrierj(i32 1)
; CL20: @_Z18work_group_barrierj12memory_scope(i32 1, i32 1)
  call spir_func void @_Z7barrierj(i32 1)
; SPIRV: OpControlBarrier %uint_3 %uint_2 %uint_528
; CL12: @_Z7barrierj(i32 2)
; CL20: @_Z17sub_group_barrierj12memory_scope(i32 2, i32 1)
  call spir_func void @_Z17sub_group_barrierj(i32 2)
; FRIENDLY: %[[#BUFFERS:]] = and i32 %flags, 3
; FRIENDLY-NEXT: %[[#LOW:]] = shl i32 %[[#BUFFERS]], 8
; FRIENDLY-NEXT: %[[#IMAGES:]] = and i32 %flags, 4
; FRIENDLY-NEXT: %[[#HIGH:]] = shl i32 %[[#IMAGES]], 9
; FRIENDLY-NEXT: %[[#MEMORY:]] = or i32 %[[#LOW]], %[[#HIGH]]
; FRIENDLY-NEXT: %[[#SEMANTICS:]] = or i32 %[[#MEMORY]], 8
; FRIENDLY-NEXT: @_Z21__spirv_MemoryBarrierii(i32 2, i32 %[[#SEMANTICS]])
; CL12: %[[FLAGS:.*]] = call spir_func i32 @__translate_spirv_memory_fence(
; CL12-NEXT: @_Z9mem_fencej(i32 %[[FLAGS]])
  call spir_func void @_Z9mem_fencej(i32 %flags)
; CL20: @_Z22atomic_work_item_fencej12memory_order12memory_scope(i32 4, i32 3, i32 %scope)
  call spir_func void @_Z22atomic_work_item_fencej12memory_order12memory_scope(i32 4, i32 3, i32 %scope)
; COM: OpenCL C has no barrier across a device.
; CL20: @_Z22__spirv_ControlBarrieriii(i32 1, i32 1, i32 528)
  call spir_func void @_Z22__spirv_ControlBarrieriii(i32 1, i32 1, i32 528)
  ret void
}

; COM: Semantics that name no memory are valid too.
; CL12: define private spir_func i32 @__translate_spirv_memory_fence(
; CL12: i32 0, label %case.0

declare spir_func void @_Z7barrierj(i32)
declare spir_func void @_Z17sub_group_barrierj(i32)
declare spir_func void @_Z9mem_fencej(i32)
declare spir_func void @_Z22atomic_work_item_fencej12memory_order12memory_scope(i32, i32, i32)
declare spir_func void @_Z22__spirv_ControlBarrieriii(i32, i32, i32)

!opencl.ocl.version = !{!0}
!0 = !{i32 2, i32 0}
