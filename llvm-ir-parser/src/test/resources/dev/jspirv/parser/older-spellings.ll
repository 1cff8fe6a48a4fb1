source_filename = "older-spellings"
%opencl.image2d_ro_t = type opaque
%s = type { i8*, %s addrspace(1)*, [2 x i32 (i8*, ...)*] }
@g = global %s zeroinitializer
@p = global i8* bitcast (%s* @g to i8*)
define void (i32)* @f(%opencl.image2d_ro_t addrspace(1)* %image, <2 x i8*> %v, i8** nocapture %p) {
  %a = alloca i8*
  %c = bitcast i8** %a to i32*
  %l = load i8*, i8** %p /* a comment */ , ; another
     align 8
  call void bitcast (void (i32)* (%opencl.image2d_ro_t addrspace(1)*, <2 x i8*>, i8**)* @f to void ()*)()
  %m = call i32 @llvm.umax(i32 1, i32 2)
  %n = call i32 @llvm.umax(i32 %m, i32 3)
  ret void (i32)* null
}
^0 = module: (path: "a.o", hash: (1, 2, 3, 4, 5))
^1 = flags: 8
