; RUN: jspirv %s --spirv-ext=+SPV_KHR_bit_instructions -o %t.spv && spirv-val %t.spv
; RUN: jspirv %s --spirv-ext=+SPV_KHR_bit_instructions --spirv-tools-dis -o - | FileCheck %s
; CHECK: %[[IMAGE:.*]] = OpTypeImage
; CHECK: OpUndef %[[IMAGE]]
; CHECK-NOT: OpBitReverse %bool

; RUN: sed 's/i32 (ptr/i16 (ptr/' %s | sed 's/i32 @printf/i16 @printf/' | not jspirv -o %t.spv 2>&1 | FileCheck %s --check-prefix=PRINTF
; PRINTF: The result of printf must be i32.

target triple = "spir64"

define spir_func i1 @reverseOneBit(i1 %x) {
  %r = call i1 @llvm.bitreverse.i1(i1 %x)
  ret i1 %r
}

define spir_func i32 @nullImage() {
  %r = call spir_func i32 @_Z23get_image_channel_order14ocl_image2d_ro(ptr addrspace(1) null)
  ret i32 %r
}

define spir_func void @print(ptr addrspace(2) %format) {
  call spir_func i32 (ptr addrspace(2), ...) @printf(ptr addrspace(2) %format)
  ret void
}

declare spir_func i32 @_Z23get_image_channel_order14ocl_image2d_ro(ptr addrspace(1))
declare spir_func i32 @printf(ptr addrspace(2), ...)
