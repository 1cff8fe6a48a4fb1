source_filename = "older-spellings"

%s = type { ptr, ptr addrspace(1), [2 x ptr] }

@g = global %s zeroinitializer
@p = global ptr @g

define ptr @f(ptr addrspace(1) %image, <2 x ptr> %v, ptr captures(none) %p) {
  %a = alloca ptr, align 8
  %c = bitcast ptr %a to ptr
  %l = load ptr, ptr %p, align 8
  call void @f()
  %m = call i32 @llvm.umax.i32(i32 1, i32 2)
  %n = call i32 @llvm.umax.i32(i32 %m, i32 3)
  ret ptr null
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umax.i32(i32, i32) #0

attributes #0 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
