; Every property of globals, and every kind of type, constant and attribute.
source_filename = "globals \C3\A9.c"
target datalayout = "e-p:64:64-A5"
target triple = "unknown-unknown-unknown"
module asm "first"
module asm "second"

%named = type { i32, [2 x %packed] }
%packed = type <{ i8, i64 }>
%opaque = type opaque
%0 = type { ptr addrspace(3) }

$any = comdat any
$largest = comdat largest

@0 = private unnamed_addr constant [4 x i8] c"a\00\FF\00", align 1
@plain = dso_local global %named zeroinitializer, section "data", partition "part", comdat($any), align 4294967296, !custom !0, !custom !1
@declared = external dllimport addrspace(1) global %opaque
@weak = extern_weak hidden global %0
@tls = internal thread_local(initialexec) local_unnamed_addr externally_initialized global i8 poison, code_model "large", no_sanitize_address #0
@common = common protected global i32 0
@appending = appending global [2 x ptr] [ptr @plain, ptr @function]
@odr = weak_odr global { i1, i7, i64, i65, i128 } { i1 true, i7 -3, i64 -9223372036854775808, i65 -1, i128 18446744073709551616 }, comdat($largest)
@floats = linkonce global { half, bfloat, float, double, x86_fp80, fp128, ppc_fp128 } { half 0xH7E01, bfloat 0xR3F80, float -0.0, double 0x7FF0000000000001, x86_fp80 0xK4000C90FDAA22168C235, fp128 0xL00000000000000014000921FB54442D1, ppc_fp128 0xM400921FB54442D183CA1A62633145C06 }
@data = available_externally constant { [2 x i16], [2 x double], <3 x i32>, <4 x float>, <2 x i1>, [2 x i3], <2 x ptr> } { [2 x i16] [i16 -1, i16 2], [2 x double] [double 1.0, double 2.0], <3 x i32> <i32 1, i32 poison, i32 undef>, <4 x float> splat (float 1.5), <2 x i1> <i1 true, i1 false>, [2 x i3] [i3 1, i3 -1], <2 x ptr> <ptr @plain, ptr @plain> }
@expressions = global { ptr, ptr, i64, i32, ptr addrspace(4), i64, i32, <2 x i32>, <3 x i32> } {
  ptr getelementptr inbounds nuw (%named, ptr @plain, i64 0, i32 1, i64 1),
  ptr getelementptr inrange(-8, 16) (i8, ptr @plain, i64 8),
  i64 add nuw (i64 ptrtoint (ptr @plain to i64), i64 1),
  i32 trunc (i64 sub (i64 ptrtoint (ptr @plain to i64), i64 ptrtoint (ptr @common to i64)) to i32),
  ptr addrspace(4) addrspacecast (ptr @plain to ptr addrspace(4)),
  i64 ptrtoaddr (ptr @plain to i64),
  i32 extractelement (<2 x i32> bitcast (i64 ptrtoint (ptr @plain to i64) to <2 x i32>), i32 1),
  <2 x i32> insertelement (<2 x i32> <i32 1, i32 2>, i32 3, i64 ptrtoint (ptr @plain to i64)),
  <3 x i32> <i32 1, i32 2, i32 3> }
@wrapped = global [5 x ptr] [ptr dso_local_equivalent @function, ptr no_cfi @function, ptr ptrauth (ptr @plain, i32 1, i64 2), ptr ptrauth (ptr @plain, i32 1, i64 2, ptr @common, ptr @tls), ptr blockaddress(@function, %next)]
@alias = weak hidden unnamed_addr alias i32, getelementptr (i8, ptr @plain, i64 4), partition "other"
@ifunc = ifunc void (), ptr @resolver

declare !custom !0 spir_func noundef range(i8 -3, 7) i8 @attributes(ptr byval(%named) align 8 captures(address, ret: provenance), ptr initializes((0, 4), (8, 12)) dereferenceable(16) captures(none), i128 range(i128 -2, 18446744073709551617), float nofpclass(nan ninf), ...) #1
declare target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 2) @target(<vscale x 2 x i32>) addrspace(2)
declare i32 @personality(...)

define ptr @resolver() {
  ret ptr null
}

define internal fastcc void @function() unnamed_addr section "text" comdat($any) align 16 gc "shadow-stack" prefix i32 1 prologue i8 2 personality ptr @personality !custom !1 {
  br label %next
next:
  ret void
}

attributes #0 = { "key"="value" }
attributes #1 = { nounwind uwtable(sync) allocsize(2) vscale_range(1,4) memory(read, argmem: readwrite, errnomem: none, target_mem1: write) "flag" "key"="v\0A" }

!list = !{!0, !1, !2}
!empty = !{}

!0 = !{!"text", !"", null, i32 1, ptr @plain, !2}
!1 = distinct !{!1, !0}
!2 = !{!3}
!3 = !{!2, !0}
