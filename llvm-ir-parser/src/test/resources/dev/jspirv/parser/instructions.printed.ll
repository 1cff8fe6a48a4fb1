source_filename = "instructions"
target datalayout = "e-i64:32:64"

declare i32 @printf(ptr, ...)

declare float @f(float)

declare void @v()

declare i32 @personality(...)

define void @arithmetic(i32 %a, float %x, <2 x i32> %v, ptr %p, i1 %0) {
  %2 = add nuw nsw i32 %a, 1
  %3 = sub i32 %a, 2
  %4 = mul nuw i32 %a, 2
  %div = udiv exact i32 %a, 3
  %or = or disjoint i32 %a, 4
  %sh = ashr exact i32 %a, 1
  %fa = fadd fast float %x, 1.000000e+00
  %fm = fmul nnan ninf nsz arcp contract afn float %x, %x
  %fr = frem reassoc float %x, %x
  %neg = fneg nnan float %x
  %t = trunc nuw nsw i32 %a to i8
  %z = zext nneg i32 %a to i64
  %u = uitofp nneg i32 %a to float
  %e = fpext nnan float %x to double
  %pa = ptrtoaddr ptr %p to i64
  %c = icmp samesign ult i32 %a, 0
  %fc = fcmp nnan ult float %x, 0.000000e+00
  %ft = fcmp true float %x, %x
  %s = select nsz i1 %0, float %x, float 2.000000e+00
  %fz = freeze i32 %a
  %ee = extractelement <2 x i32> %v, i32 0
  %ie = insertelement <2 x i32> %v, i32 1, i64 1
  %s1 = shufflevector <2 x i32> %v, <2 x i32> poison, <3 x i32> <i32 1, i32 poison, i32 3>
  %s2 = shufflevector <2 x i32> %v, <2 x i32> undef, <2 x i32> <i32 1, i32 1>
  %s3 = shufflevector <2 x i32> %v, <2 x i32> %v, <4 x i32> zeroinitializer
  %s4 = shufflevector <2 x i32> %v, <2 x i32> %v, <4 x i32> poison
  %iv = insertvalue { i8, [2 x i32] } poison, i32 %a, 1, 1, !custom !0
  %"quoted name" = extractvalue { i8, [2 x i32] } %iv, 1
  %va = va_arg ptr %p, i32
  ret void

dead:                                             ; No predecessors!
  %early = add i32 %later, 1
  %later = add i32 1, 1
  unreachable
}

define void @memory(ptr %p, <2 x i64> %i, i64 %n) {
  %a = alloca i64, align 8
  %b = alloca i8, i64 %n, align 2, addrspace(5)
  %c = alloca inalloca i32, i64 1, align 4
  %d = alloca swifterror ptr, align 8, !custom !0
  %l = load i64, ptr %a, align 4
  %m = load atomic volatile i32, ptr %p syncscope("work group") acquire, align 4, !range !1, !nontemporal !2, !custom !0
  store volatile <3 x float> zeroinitializer, ptr %p, align 16
  store atomic i8 0, ptr %p unordered, align 1
  fence syncscope("singlethread") seq_cst
  %x = cmpxchg weak volatile ptr %p, i64 0, i64 1 acq_rel monotonic, align 8
  %r = atomicrmw volatile usub_sat ptr %p, i32 1 release, align 8
  %f = atomicrmw fadd ptr %p, double 1.000000e+00 syncscope("agent") monotonic, align 8
  %g = getelementptr inbounds nuw { i8, i32 }, ptr %p, <2 x i64> %i, i32 1
  %h = getelementptr nusw i8, ptr %p
  ret void
}

define i32 @control(i32 %x, ptr %p) {
entry:
  switch i32 %x, label %"b c" [
    i32 1, label %0
    i32 -1, label %0
  ]

0:                                                ; preds = %entry, %entry
  indirectbr ptr %p, [label %"b c", label %a_label_whose_name_is_longer_than_the_comment_column]

"b c":                                            ; preds = %"b c", %0, %entry
  %phi = phi nnan float [ 0.000000e+00, %entry ], [ 1.000000e+00, %0 ], [ %phi, %"b c" ]
  br i1 true, label %"b c", label %a_label_whose_name_is_longer_than_the_comment_column, !llvm.loop !3

a_label_whose_name_is_longer_than_the_comment_column: ; preds = %"b c", %0
  switch i32 %x, label %-1 [
  ]

-1:                                               ; preds = %a_label_whose_name_is_longer_than_the_comment_column
  ret i32 0
}

define i32 @calls(ptr %p, ...) {
  %1 = tail call i32 (ptr, ...) @printf(ptr %p, i32 signext 1)
  %2 = notail call fast fastcc float @f(float 1.000000e+00) [ "a"(), "b"(i32 1, ptr %p, metadata !"m") ]
  call addrspace(1) void null()
  %3 = call i32 asm sideeffect alignstack inteldialect unwind "mov $0, \22", "=r,r"(i32 1)
  callbr void asm "", "!i"()
          to label %next [label %other]

other:                                            ; preds = %0
  unreachable

next:                                             ; preds = %0
  %r = musttail call i32 (ptr, ...) @calls(ptr %p, ...)
  ret i32 %r
}

define void @landing() personality ptr @personality {
  invoke fastcc void @v() #0 [ "x"(i8 1) ]
          to label %1 unwind label %pad

1:                                                ; preds = %0
  ret void

pad:                                              ; preds = %0
  %e = landingpad { ptr, i32 }
          cleanup
          catch ptr null
          filter [1 x ptr] [ptr @v]
  resume { ptr, i32 } %e
}

define void @funclets() personality ptr @personality {
  invoke void @v()
          to label %done unwind label %dispatch

dispatch:                                         ; preds = %0
  %s = catchswitch within none [label %a, label %b] unwind label %clean

a:                                                ; preds = %dispatch
  %pa = catchpad within %s [ptr null, i32 64]
  catchret from %pa to label %done

b:                                                ; preds = %dispatch
  %pb = catchpad within %s []
  unreachable

clean:                                            ; preds = %dispatch
  %c = cleanuppad within none []
  cleanupret from %c unwind label %outer

outer:                                            ; preds = %clean
  %t = catchswitch within none [label %last] unwind to caller

last:                                             ; preds = %outer
  %pl = catchpad within %t []
  invoke void @v() [ "funclet"(token %pl) ]
          to label %stop unwind label %inner

stop:                                             ; preds = %last
  unreachable

inner:                                            ; preds = %last
  %i = cleanuppad within %pl [i8 1]
  cleanupret from %i unwind to caller

done:                                             ; preds = %a, %0
  ret void
}

attributes #0 = { nounwind }

!0 = !{}
!1 = !{i32 0, i32 5}
!2 = !{i32 1}
!3 = distinct !{!3}
