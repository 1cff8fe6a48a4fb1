; Collective functions, of the core and of extensions.

; RUN: jspirv %s --spirv-ext=+all,-SPV_KHR_untyped_pointers -o %t.spv
; RUN: spirv-val %t.spv
; RUN: jspirv %s --spirv-ext=+all,-SPV_KHR_untyped_pointers --spirv-tools-dis -o - | FileCheck %s --check-prefix=SPIRV
; RUN: jspirv -r %t.spv --spirv-target-env=CL2.0 -S -o - | FileCheck %s --check-prefix=OPENCL

target triple = "spir64"

define spir_func void @f(i32 %i, i64 %n, ptr addrspace(1) %p, <4 x i8> %a, <4 x i8> %b) {
; SPIRV: OpGroupUMax %uint %uint_2 ExclusiveScan %i
; OPENCL: @_Z29work_group_scan_exclusive_maxj(i32 %i)
  %max = call spir_func i32 @_Z29work_group_scan_exclusive_maxj(i32 %i)
; SPIRV: OpGroupBroadcast %uint %uint_2 %i
; OPENCL: @_Z20work_group_broadcastjmm(i32 %i,
  %shared = call spir_func i32 @_Z20work_group_broadcastjmm(i32 %i, i64 %n, i64 1)
; SPIRV-NEXT: OpGroupBroadcast %uint %uint_2 %i
; OPENCL-NEXT: @_Z20work_group_broadcastjmm(i32 %i, i64 2, i64 3)
  %fixed = call spir_func i32 @_Z20work_group_broadcastjmm(i32 %i, i64 2, i64 3)
; SPIRV: OpGroupNonUniformLogicalOr %bool %uint_3 ClusteredReduce %true %uint_4
; OPENCL: @_Z37sub_group_clustered_reduce_logical_orij(i32 1, i32 4)
  %or = call spir_func i32 @_Z37sub_group_clustered_reduce_logical_orij(i32 5, i32 4)
; SPIRV: OpGroupIMulKHR %uint %uint_2 Reduce %i
; OPENCL: @_Z21work_group_reduce_muli(i32 %i)
  %product = call spir_func i32 @_Z21work_group_reduce_muli(i32 %i)
; SPIRV: OpGroupNonUniformRotateKHR %uint %uint_3 %i %uint_1
; OPENCL: @_Z16sub_group_rotateii(i32 %i, i32 1)
  %rotated = call spir_func i32 @_Z16sub_group_rotateii(i32 %i, i32 1)
; SPIRV: OpSubgroupShuffleINTEL %uint %i %uint_1
; OPENCL: @_Z23intel_sub_group_shuffleij(i32 %i, i32 1)
  %shuffled = call spir_func i32 @_Z23intel_sub_group_shuffleij(i32 %i, i32 1)
; SPIRV: OpSubgroupBlockReadINTEL %v2uint
; OPENCL: @_Z27intel_sub_group_block_read2PU3AS1Kj(
  %block = call spir_func <2 x i32> @_Z30intel_sub_group_block_read_ui2PU3AS1Kj(ptr addrspace(1) %p)
; SPIRV: OpSUDot %uint %b %a
; OPENCL: @_Z3dotDv4_cDv4_h(<4 x i8> %b, <4 x i8> %a)
  %dot = call spir_func i32 @_Z3dotDv4_hDv4_c(<4 x i8> %a, <4 x i8> %b)
; SPIRV: OpReadClockKHR %v2uint %uint_3
; OPENCL: @_Z25clock_read_hilo_sub_groupv()
  %time = call spir_func <2 x i32> @_Z25clock_read_hilo_sub_groupv()
; SPIRV: OpBitFieldSExtract %uint %i %uint_1 %uint_4
; OPENCL: @_Z23bitfield_extract_signedijj(i32 %i, i32 1, i32 4)
  %field = call spir_func i32 @_Z23bitfield_extract_signedijj(i32 %i, i32 1, i32 4)
  ret void
}

declare spir_func i32 @_Z29work_group_scan_exclusive_maxj(i32)
declare spir_func i32 @_Z20work_group_broadcastjmm(i32, i64, i64)
declare spir_func i32 @_Z37sub_group_clustered_reduce_logical_orij(i32, i32)
declare spir_func i32 @_Z21work_group_reduce_muli(i32)
declare spir_func i32 @_Z16sub_group_rotateii(i32, i32)
declare spir_func i32 @_Z23intel_sub_group_shuffleij(i32, i32)
declare spir_func <2 x i32> @_Z30intel_sub_group_block_read_ui2PU3AS1Kj(ptr addrspace(1))
declare spir_func i32 @_Z3dotDv4_hDv4_c(<4 x i8>, <4 x i8>)
declare spir_func <2 x i32> @_Z25clock_read_hilo_sub_groupv()
declare spir_func i32 @_Z23bitfield_extract_signedijj(i32, i32, i32)

!opencl.ocl.version = !{!0}
!0 = !{i32 2, i32 0}
