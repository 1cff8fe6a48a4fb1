source_filename = "attributes"

%s = type { i64, i64 }

declare noalias nonnull align 8 dereferenceable(16) dereferenceable_or_null(32) ptr @result()

declare void @typed(ptr sret(%s), ptr byval(%s) align 4, ptr byref(i32), ptr inalloca(i8))

declare signext range(i8 -1, 100) i8 @ranges(i128 range(i128 0, 18446744073709551616), ptr initializes((-4, 0), (8, 12)), i8 range(i8 -56, 10))

declare void @captures(ptr captures(none), ptr captures(none), ptr captures(address), ptr captures(address_is_null, read_provenance), ptr captures(ret: address, provenance), ptr captures(provenance, ret: none), ptr captures(address, provenance))

declare nofpclass(all) float @classes(float nofpclass(nan ninf sub), float nofpclass(zero sub norm), float nofpclass(snan pinf nzero psub pnorm))

declare void @values(i8 noundef zeroext "bare" "key"="a\0Ab", ptr nofree readonly alignstack(8), ptr dead_on_return dead_on_unwind writable writeonly)

; Function Attrs: memory(none)
declare void @m0() #0

; Function Attrs: memory(read, argmem: readwrite, inaccessiblemem: none)
declare void @m1() #1

; Function Attrs: memory(errnomem: write, target_mem1: read)
declare void @m2() #2

; Function Attrs: memory(argmem: read)
declare void @m3() #3

; Function Attrs: nounwind memory(argmem: write, inaccessiblemem: write)
declare void @m4() #4

; Function Attrs: memory(none)
declare void @m5() #0

; Function Attrs: allockind("alloc,zeroed,aligned") allocsize(0)
declare ptr @allocate(i64, i64 allocalign) #5

; Function Attrs: allocsize(0,1) uwtable(sync) vscale_range(2,2)
declare ptr @allocate2(i64, i64) #6

; Function Attrs: noinline alignstack(16) uwtable vscale_range(1,0)
declare void @stack() #7

define void @caller(ptr %p) #8 {
  call void @stack() #9
  %r = call noalias align 16 ptr @allocate(i64 noundef 1, i64 2)
  ret void
}

attributes #0 = { memory(none) }
attributes #1 = { memory(read, argmem: readwrite, inaccessiblemem: none) }
attributes #2 = { memory(errnomem: write, target_mem1: read) }
attributes #3 = { memory(argmem: read) }
attributes #4 = { nounwind memory(argmem: write, inaccessiblemem: write) }
attributes #5 = { allockind("alloc,zeroed,aligned") allocsize(0) "alloc-family"="x" }
attributes #6 = { allocsize(0,1) uwtable(sync) vscale_range(2,2) }
attributes #7 = { noinline alignstack=16 uwtable vscale_range(1,0) "a"="b" "only"="strings" }
attributes #8 = { "only"="strings" }
attributes #9 = { cold noinline "a"="b" }
