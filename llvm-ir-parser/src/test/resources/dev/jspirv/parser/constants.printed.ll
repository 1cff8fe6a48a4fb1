source_filename = "constants"
target datalayout = "e-p:64:64"

%pair = type { i32, ptr }

@g = global [4 x i32] [i32 1, i32 -2, i32 2147483647, i32 -2147483648]
@integers = global { i1, i7, i64, i64, i128, i128, i16, i16 } { i1 true, i7 -1, i64 -9223372036854775808, i64 -1, i128 -170141183460469231731687303715884105728, i128 123456789012345678901234567890, i16 255, i16 -1 }
@doubles = global [12 x double] [double 0.000000e+00, double -0.000000e+00, double 1.500000e+00, double 1.000000e-01, double 1.000000e+100, double 0x3FF3C0C9539B8887, double 1.234560e+05, double 4.940660e-324, double 0x7FF0000000000000, double 0xFFF8000000000001, double 0x10000000000000, double 2.500000e-03]
@floats = global [6 x float] [float 1.250000e+00, float 0x3FB99999A0000000, float 0x36A0000000000000, float 0x7FF4000000000000, float 0x47EFFFFFE0000000, float 1.000000e+10]
@narrow = global { half, half, half, bfloat, bfloat } { half 0xH3C00, half 0xH7E01, half 0xH0001, bfloat 0xRC000, bfloat 0xR7FC1 }
@long = global { x86_fp80, fp128, ppc_fp128 } { x86_fp80 0xK3FFF8000000000000001, fp128 0xL00000000000000013FFF000000000000, ppc_fp128 0xM3FF00000000000000000000000000000 }
@string = constant [10 x i8] c"a\22\\\0A\00\FF\7Fz\\q"
@bytes = constant [2 x i8] c"hi"
@zeros = global [2 x %pair] zeroinitializer
@empty = global { [0 x i8], {} } { [0 x i8] poison, {} zeroinitializer }
@mixed = global [3 x i16] [i16 undef, i16 poison, i16 1]
@packed = global <{ i8, <2 x i8> }> <{ i8 1, <2 x i8> <i8 1, i8 2> }>
@splats = global { <4 x i32>, <2 x float>, <2 x ptr> } { <4 x i32> splat (i32 7), <2 x float> splat (float 1.000000e+00), <2 x ptr> <ptr @g, ptr @g> }
@address = global ptr getelementptr inbounds nuw ([4 x i32], ptr @g, i64 0, i64 2)
@ranged = global ptr getelementptr nusw inrange(-8, 8) (i8, ptr @g, i64 8)
@casts = global { i64, ptr, ptr addrspace(1), i32, i64 } { i64 ptrtoint (ptr @g to i64), ptr inttoptr (i64 16 to ptr), ptr addrspace(1) addrspacecast (ptr null to ptr addrspace(1)), i32 ptrtoint (ptr @later to i32), i64 ptrtoaddr (ptr @g to i64) }
@arithmetic = global i64 xor (i64 sub nsw (i64 ptrtoint (ptr @g to i64), i64 ptrtoint (ptr @later to i64)), i64 1)
@wrapped = global [3 x ptr] [ptr dso_local_equivalent @f, ptr no_cfi @f, ptr blockaddress(@f, %1)]
@signed = global [3 x ptr] [ptr ptrauth (ptr @g, i32 1), ptr ptrauth (ptr @g, i32 1, i64 2), ptr ptrauth (ptr @g, i32 1, i64 0, ptr @later)]
@later = global i8 0
@f1 = global { ptr, i8, float, i32, i64, ptr, i32, <2 x i8> } { ptr @g, i8 1, float 1.000000e+00, i32 3, i64 0, ptr @g, i32 2, <2 x i8> <i8 9, i8 2> }
@f2 = global { ptr addrspace(2), i64, i64, ptr, ptr, i64, <2 x i32>, <2 x float>, ptr } { ptr addrspace(2) addrspacecast (ptr @g to ptr addrspace(2)), i64 add (i64 ptrtoint (ptr @g to i64), i64 4), i64 ptrtoint (ptr inttoptr (i64 5 to ptr) to i64), ptr inttoptr (i64 ptrtoint (ptr @g to i64) to ptr), ptr getelementptr (i8, ptr getelementptr (i8, ptr @g, i64 1), i64 2), i64 bitcast (<2 x i32> <i32 1, i32 2> to i64), <2 x i32> zeroinitializer, <2 x float> <float 0x36A0000000000000, float 0x36B0000000000000>, ptr getelementptr (i8, ptr null, i64 4) }
@f3 = global <2 x ptr> getelementptr ([4 x i32], ptr @g, <2 x i64> zeroinitializer, <2 x i64> <i64 1, i64 2>)
@after = global ptr blockaddress(@f, %named)

define <vscale x 2 x i32> @f() {
  br label %1

1:                                                ; preds = %0
  br label %named

named:                                            ; preds = %1
  ret <vscale x 2 x i32> splat (i32 3)
}
