source_filename = "constants"
target datalayout = "e-p:64:64"
%pair = type { i32, ptr }
@g = global [4 x i32] [i32 1, i32 -2, i32 2147483647, i32 -2147483648]
@integers = global { i1, i7, i64, i64, i128, i128, i16, i16 } { i1 true, i7 127, i64 -9223372036854775808, i64 18446744073709551615, i128 -170141183460469231731687303715884105728, i128 123456789012345678901234567890, i16 u0xFF, i16 s0xFF }
@doubles = global [12 x double] [double 0.0, double -0.0, double 1.5, double 0.1, double 1.0e+100, double 1.234567, double 123456.0, double 4.9406564584124654e-324, double 0x7FF0000000000000, double 0xFFF8000000000001, double 0x10000000000000, double +2.5E-3]
@floats = global [6 x float] [float 1.25, float 0x3FB99999A0000000, float 0x36A0000000000000, float 0x7FF4000000000000, float 0x47EFFFFFE0000000, float 1.0e10]
@narrow = global { half, half, half, bfloat, bfloat } { half 1.0, half 0xH7E01, half 0x3E70000000000000, bfloat -2.0, bfloat 0xR7FC1 }
@long = global { x86_fp80, fp128, ppc_fp128 } { x86_fp80 0xK3FFF8000000000000001, fp128 0xL00000000000000013FFF000000000000, ppc_fp128 0xM3FF00000000000000000000000000000 }
@string = constant [10 x i8] c"a\22\\\0A\00\FF\7Fz\q"
@bytes = constant [2 x i8] [i8 104, i8 105]
@zeros = global [2 x %pair] [%pair zeroinitializer, %pair { i32 0, ptr null }]
@empty = global { [0 x i8], {} } { [0 x i8] [], {} {} }
@mixed = global [3 x i16] [i16 undef, i16 poison, i16 1]
@packed = global <{ i8, <2 x i8> }> <{ i8 1, <2 x i8> <i8 1, i8 2> }>
@splats = global { <4 x i32>, <2 x float>, <2 x ptr> } { <4 x i32> <i32 7, i32 7, i32 7, i32 7>, <2 x float> splat (float 1.0), <2 x ptr> splat (ptr @g) }
@address = global ptr getelementptr inbounds nuw ([4 x i32], ptr @g, i64 0, i64 2)
@ranged = global ptr getelementptr nusw inrange(-8, 8) (i8, ptr @g, i64 8)
@casts = global { i64, ptr, ptr addrspace(1), i32, i64 } { i64 ptrtoint (ptr @g to i64), ptr inttoptr (i64 16 to ptr), ptr addrspace(1) addrspacecast (ptr null to ptr addrspace(1)), i32 trunc (i64 ptrtoint (ptr @later to i64) to i32), i64 ptrtoaddr (ptr @g to i64) }
@arithmetic = global i64 xor (i64 sub nsw (i64 ptrtoint (ptr @g to i64), i64 ptrtoint (ptr @later to i64)), i64 1)
@wrapped = global [3 x ptr] [ptr dso_local_equivalent @f, ptr no_cfi @f, ptr blockaddress(@f, %1)]
@signed = global [3 x ptr] [ptr ptrauth (ptr @g, i32 1), ptr ptrauth (ptr @g, i32 1, i64 2), ptr ptrauth (ptr @g, i32 1, i64 0, ptr @later)]
@later = global i8 0
@f1 = global { ptr, i8, float, i32, i64, ptr, i32, <2 x i8> } { ptr getelementptr ([4 x i32], ptr @g, i64 0, i64 0), i8 trunc (i32 257 to i8), float bitcast (i32 1065353216 to float), i32 add (i32 1, i32 2), i64 ptrtoint (ptr null to i64), ptr bitcast (ptr @g to ptr), i32 extractelement (<2 x i32> <i32 1, i32 2>, i32 1), <2 x i8> shufflevector (<2 x i8> <i8 1, i8 2>, <2 x i8> insertelement (<2 x i8> undef, i8 9, i32 0), <2 x i32> <i32 2, i32 1>) }
@f2 = global { ptr addrspace(2), i64, i64, ptr, ptr, i64, <2 x i32>, <2 x float>, ptr } { ptr addrspace(2) addrspacecast (ptr addrspace(1) addrspacecast (ptr @g to ptr addrspace(1)) to ptr addrspace(2)), i64 add (i64 4, i64 ptrtoint (ptr @g to i64)), i64 ptrtoint (ptr inttoptr (i64 5 to ptr) to i64), ptr inttoptr (i64 ptrtoint (ptr @g to i64) to ptr), ptr getelementptr (i8, ptr getelementptr (i8, ptr @g, i64 1), i64 2), i64 bitcast (<2 x i32> <i32 1, i32 2> to i64), <2 x i32> bitcast (i64 0 to <2 x i32>), <2 x float> bitcast (<2 x i32> <i32 1, i32 2> to <2 x float>), ptr getelementptr (i8, ptr null, i64 4) }
@f3 = global <2 x ptr> getelementptr ([4 x i32], ptr @g, <2 x i64> zeroinitializer, <2 x i64> <i64 1, i64 2>)
define <vscale x 2 x i32> @f() {
  br label %1
1:
  br label %named
named:
  ret <vscale x 2 x i32> splat (i32 3)
}
@after = global ptr blockaddress(@f, %named)
