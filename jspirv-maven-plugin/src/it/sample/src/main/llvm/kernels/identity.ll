target triple = "spir64"

define linkonce_odr spir_func i32 @identity(i32 %x) {
  ret i32 %x
}
