source_filename = "types"

%0 = type { i32, %1 }
%1 = type <{ i8, i16 }>
%opaque = type opaque
%"needs quotes" = type { ptr addrspace(3), [2 x %later] }
%later = type {}
%in.attribute = type { half }
%in.metadata = type { bfloat }

@numbered = external global %0
@o = external global %opaque
@quoted = external global %"needs quotes"
@a = external global [4 x i32]
@floats = external global { half, bfloat, float, double, x86_fp80, fp128, ppc_fp128 }
@wide = external global [18446744073709551615 x i8388608]
@packed = external global <{}>

declare <vscale x 2 x ptr> @vectors(<3 x i1>, <vscale x 4 x float>)

declare target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 4294967295) @targets(target("spirv.Event"), target("x", { i8 }, target("y", 1)))

declare void @variadic(...)

declare i32 @more(ptr byval(%in.attribute), ...)

!types = !{!0}

!0 = !{%in.metadata undef}
