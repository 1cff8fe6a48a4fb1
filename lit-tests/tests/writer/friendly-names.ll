; What the name of a SPIR-V friendly function implies, and the spellings that SYCL uses.

; RUN: jspirv %s -o %t.spv && spirv-val %t.spv
; RUN: jspirv %s --spirv-ext=+SPV_KHR_untyped_pointers -o %t.spv && spirv-val %t.spv
; RUN: jspirv %s --spirv-tools-dis -o - | FileCheck %s
; RUN: sed 's/i32 8192/i32 0/' %s | jspirv --spirv-max-version=1.3 --spirv-tools-dis | not grep Extend

target triple = "spir64-unknown-unknown"

%image = type target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 2)

@format = addrspace(2) constant [3 x i8] c"hi\00"

define spir_func void @f(%image %i, <2 x i32> %at, ptr addrspace(4) %p) {
; CHECK: %unsigned = OpImageRead {{.*}} ZeroExtend{{$}}
  %unsigned = call <4 x i32> @__spirv_ImageRead_Ruint4(%image %i, <2 x i32> %at)
; CHECK: %signed = OpImageRead {{.*}} SignExtend{{$}}
  %signed = call <4 x i32> @_Z17__spirv_ImageReadIDv4_i14ocl_image2d_rwDv2_iET_T0_T1_(%image %i, <2 x i32> %at)
; CHECK: %unknown = OpImageRead {{.*}} %at{{$}}
  %unknown = call <4 x i32> @__spirv_ImageRead(%image %i, <2 x i32> %at)
; CHECK: OpImageWrite %i %at %unsigned ZeroExtend{{$}}
  call void @_Z18__spirv_ImageWrite14ocl_image2d_rwDv2_iDv4_j(%image %i, <2 x i32> %at, <4 x i32> %unsigned)
; CHECK: OpImageWrite %i %at %signed ZeroExtend{{$}}
  call void @_Z18__spirv_ImageWrite14ocl_image2d_rwDv2_iDv4_ii(%image %i, <2 x i32> %at, <4 x i32> %signed, i32 8192)
; CHECK: %global = OpGenericCastToPtr {{.*}} %p{{$}}
  %global = call ptr addrspace(1) @__spirv_GenericCastToPtr_ToGlobal(ptr addrspace(4) %p, i32 5)
; CHECK: %old = OpAtomicCompareExchange %uint
  %old = call i32 @__spirv_AtomicCompareExchangeWeak(ptr addrspace(1) %global, i32 1, i32 0, i32 0, i32 1, i32 2)
  %set = call i1 @__spirv_AtomicFlagTestAndSet(ptr addrspace(1) %global, i32 1, i32 0)
; CHECK: printf %format{{$}}
  %count = call i32 (ptr addrspace(2), ...) @printf(ptr addrspace(2) @format)
  ret void
}

declare <4 x i32> @__spirv_ImageRead_Ruint4(%image, <2 x i32>)
declare <4 x i32> @_Z17__spirv_ImageReadIDv4_i14ocl_image2d_rwDv2_iET_T0_T1_(%image, <2 x i32>)
declare <4 x i32> @__spirv_ImageRead(%image, <2 x i32>)
declare void @_Z18__spirv_ImageWrite14ocl_image2d_rwDv2_iDv4_j(%image, <2 x i32>, <4 x i32>)
declare void @_Z18__spirv_ImageWrite14ocl_image2d_rwDv2_iDv4_ii(%image, <2 x i32>, <4 x i32>, i32)
declare ptr addrspace(1) @__spirv_GenericCastToPtr_ToGlobal(ptr addrspace(4), i32)
declare i32 @__spirv_AtomicCompareExchangeWeak(ptr addrspace(1), i32, i32, i32, i32, i32)
declare i1 @__spirv_AtomicFlagTestAndSet(ptr addrspace(1), i32, i32)
declare i32 @printf(ptr addrspace(2), ...)
