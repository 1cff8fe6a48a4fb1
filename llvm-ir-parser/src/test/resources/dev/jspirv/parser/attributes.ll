source_filename = "attributes"
%s = type { i64, i64 }
declare noalias nonnull align 8 dereferenceable(16) dereferenceable_or_null(32) ptr @result()
declare void @typed(ptr sret(%s), ptr byval(%s) align(4), ptr byref(i32), ptr inalloca(i8))
declare signext range(i8 -1, 100) i8 @ranges(i128 range(i128 0, 18446744073709551616), ptr initializes((-4, 0), (8, 12)), i8 range(i8 200, 10))
declare void @captures(ptr captures(none), ptr nocapture, ptr captures(address), ptr captures(address_is_null, read_provenance), ptr captures(ret: address, provenance), ptr captures(provenance, ret: none), ptr captures(address, provenance))
declare nofpclass(all) float @classes(float nofpclass(nan ninf sub), float nofpclass(504), float nofpclass(snan pinf nzero psub pnorm))
declare void @values(i8 zeroext noundef "key"="a\0Ab" "bare", ptr readonly nofree alignstack(8), ptr writeonly writable dead_on_unwind dead_on_return)
declare void @m0() memory(none)
declare void @m1() memory(read, argmem: readwrite, inaccessiblemem: none)
declare void @m2() memory(errnomem: write, target_mem1: read)
declare void @m3() readonly argmemonly
declare void @m4() writeonly inaccessiblemem_or_argmemonly nounwind
declare void @m5() readnone
declare ptr @allocate(i64, i64 allocalign) allocsize(0) allockind("alloc,zeroed,aligned") "alloc-family"="x"
declare ptr @allocate2(i64, i64) allocsize(0, 1) uwtable(sync) vscale_range(2)
declare void @stack() alignstack(16) uwtable vscale_range(1, 0) #0 #1
define void @caller(ptr %p) #1 {
  call void @stack() cold #0
  %r = call noalias align 16 ptr @allocate(i64 noundef 1, i64 2) #7
  ret void
}
attributes #0 = { noinline "a"="b" }
attributes #1 = { "only"="strings" }
