source_filename = "instructions"
target datalayout = "e-i64:32:64"
declare i32 @printf(ptr, ...)
declare float @f(float)
declare void @v()
declare i32 @personality(...)
define void @arithmetic(i32 %a, float %x, <2 x i32> %v, ptr %p, i1) {
  add nsw nuw i32 %a, 1
  %7 = sub i32 %a, 2
  mul nuw i32 %a, 2
  %div = udiv exact i32 %a, 3
  %or = or disjoint i32 %a, 4
  %sh = ashr exact i32 %a, 1
  %fa = fadd fast float %x, 1.0
  %fm = fmul afn contract arcp nsz ninf nnan float %x, %x
  %fr = frem reassoc float %x, %x
  %neg = fneg nnan float %x
  %t = trunc nuw nsw i32 %a to i8
  %z = zext nneg i32 %a to i64
  %u = uitofp nneg i32 %a to float
  %e = fpext nnan float %x to double
  %pa = ptrtoaddr ptr %p to i64
  %c = icmp samesign ult i32 %a, 0
  %fc = fcmp nnan ult float %x, 0.0
  %ft = fcmp true float %x, %x
  %s = select nsz i1 %0, float %x, float 2.0
  %fz = freeze i32 %a
  %ee = extractelement <2 x i32> %v, i32 0
  %ie = insertelement <2 x i32> %v, i32 1, i64 1
  %s1 = shufflevector <2 x i32> %v, <2 x i32> poison, <3 x i32> <i32 1, i32 undef, i32 3>
  %s2 = shufflevector <2 x i32> %v, <2 x i32> undef, <2 x i32> splat (i32 1)
  %s3 = shufflevector <2 x i32> %v, <2 x i32> %v, <4 x i32> zeroinitializer
  %s4 = shufflevector <2 x i32> %v, <2 x i32> %v, <4 x i32> undef
  %iv = insertvalue { i8, [2 x i32] } poison, i32 %a, 1, 1, !custom !0
  %"quoted name" = extractvalue { i8, [2 x i32] } %iv, 1
  %va = va_arg ptr %p, i32
  ret void
dead:
  %early = add i32 %later, 1
  %later = add i32 1, 1
  unreachable
}
define void @memory(ptr %p, <2 x i64> %i, i64 %n) {
  %a = alloca i64
  %b = alloca i8, i64 %n, align 2, addrspace(5)
  %c = alloca inalloca i32, i64 1
  %d = alloca swifterror ptr, addrspace(0), !custom !0
  %l = load i64, ptr %a
  %m = load atomic volatile i32, ptr %p syncscope("work group") acquire, align 4, !custom !0, !nontemporal !1, !range !2
  store volatile <3 x float> zeroinitializer, ptr %p
  store atomic i8 0, ptr %p unordered, align 1
  fence syncscope("singlethread") seq_cst
  %x = cmpxchg weak volatile ptr %p, i64 0, i64 1 acq_rel monotonic
  %r = atomicrmw volatile usub_sat ptr %p, i32 1 release, align 8
  %f = atomicrmw fadd ptr %p, double 1.0 syncscope("agent") monotonic
  %g = getelementptr inbounds nuw { i8, i32 }, ptr %p, <2 x i64> %i, i32 1
  %h = getelementptr nusw i8, ptr %p
  ret void
}
define i32 @control(i32 %x, ptr %p) {
entry:
  switch i32 %x, label %"b c" [ i32 1, label %0  i32 -1, label %0 ]
0:
  indirectbr ptr %p, [label %"b c", label %a_label_whose_name_is_longer_than_the_comment_column]
"b c":
  %phi = phi nnan float [ 0.0, %entry ], [ 1.0, %0 ], [ %phi, %"b c" ]
  br i1 true, label %"b c", label %a_label_whose_name_is_longer_than_the_comment_column, !llvm.loop !3
a_label_whose_name_is_longer_than_the_comment_column:
  switch i32 %x, label %-1 []
-1:
  ret i32 0
}
define i32 @calls(ptr %p, ...) {
  %1 = tail call i32 (ptr, ...) @printf(ptr %p, i32 signext 1)
  %2 = notail call fast fastcc float @f(float 1.0) [ "a"(), "b"(i32 1, ptr %p, metadata !"m") ]
  call addrspace(1) void null()
  %3 = call i32 asm sideeffect alignstack inteldialect unwind "mov $0, \22", "=r,r"(i32 1)
  callbr void asm "", "!i"() to label %next [label %other]
other:
  unreachable
next:
  %r = musttail call i32 (ptr, ...) @calls(ptr %p, ...)
  ret i32 %r
}
define void @landing() personality ptr @personality {
  invoke fastcc void @v() nounwind [ "x"(i8 1) ] to label %1 unwind label %pad
1:
  ret void
pad:
  %e = landingpad { ptr, i32 } cleanup catch ptr null filter [1 x ptr] [ptr @v]
  resume { ptr, i32 } %e
}
define void @funclets() personality ptr @personality {
  invoke void @v() to label %done unwind label %dispatch
dispatch:
  %s = catchswitch within none [label %a, label %b] unwind label %clean
a:
  %pa = catchpad within %s [ptr null, i32 64]
  catchret from %pa to label %done
b:
  %pb = catchpad within %s []
  unreachable
clean:
  %c = cleanuppad within none []
  cleanupret from %c unwind label %outer
outer:
  %t = catchswitch within none [label %last] unwind to caller
last:
  %pl = catchpad within %t []
  invoke void @v() [ "funclet"(token %pl) ] to label %stop unwind label %inner
stop:
  unreachable
inner:
  %i = cleanuppad within %pl [i8 1]
  cleanupret from %i unwind to caller
done:
  ret void
}
!0 = !{}
!1 = !{i32 1}
!2 = !{i32 0, i32 5}
!3 = distinct !{!3}
