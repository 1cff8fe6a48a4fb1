target triple = "spir64-unknown-unknown"

define spir_func void @f(<2147483647 x half> %v, i8 %scale) {
  %packed = call spir_func i32 @_Z36__builtin_spirv_ConvertFP16ToE2M1EXTDv8_Dh(<2147483647 x half> %v)
  %field = call spir_func double @_Z25__spirv_BitcastExtractEXTii(i32 %packed, i32 6)
  %a = call spir_func double @_Z36__builtin_spirv_ConvertE2M3ToE3M2EXTi(double %field)
  %b = call spir_func i8 @_Z38__builtin_spirv_ConvertE8M0ToMXInt8EXTc(i8 %scale)
  ret void
}

declare spir_func i32 @_Z36__builtin_spirv_ConvertFP16ToE2M1EXTDv8_Dh(<2147483647 x half>)
declare spir_func double @_Z25__spirv_BitcastExtractEXTii(i32, i32)
declare spir_func double @_Z36__builtin_spirv_ConvertE2M3ToE3M2EXTi(double)
declare spir_func i8 @_Z38__builtin_spirv_ConvertE8M0ToMXInt8EXTc(i8)

