; Every instruction, with its flags, and with operands that are defined after their use.
source_filename = "instructions"

declare i32 @personality(...)
declare i32 @variadic(i32, ...)
declare float @llvm.experimental.constrained.fadd.f32(float, float, metadata, metadata)

define float @arithmetic(i32 %a, float %x, <2 x i32> %v, { i32, [2 x float] } %s) {
entry:
  br label %definitions
uses:
  %sum = add nuw nsw i32 %late, %late
  %quotient = sdiv exact i32 %sum, 3
  %either = or disjoint i32 %quotient, %a
  %shifted = shl nsw i32 %either, 1
  %"with space\FF" = urem i32 %shifted, %a
  %narrow = trunc nuw i32 %late to i8
  %wide = zext nneg i8 %narrow to i64
  %real = uitofp nneg i64 %wide to double
  %single = fptrunc nnan double %real to float
  %negated = fneg fast float %single
  %product = fmul contract afn float %negated, %x
  %rest = frem float %product, 2.0
  %less = icmp samesign ult i32 %late, %a
  %ordered = fcmp ninf ord float %rest, %x
  %chosen = select nsz i1 %less, float %rest, float %x
  %frozen = freeze i32 %late
  %lane = extractelement <2 x i32> %v, i32 %late
  %vector = insertelement <2 x i32> %v, i32 %lane, i8 1
  %shuffled = shufflevector <2 x i32> %vector, <2 x i32> splat (i32 7), <3 x i32> <i32 3, i32 poison, i32 0>
  %scalable = add <vscale x 2 x i32> splat (i32 5), zeroinitializer
  %pointers = freeze <vscale x 2 x ptr> splat (ptr @variadic)
  %member = extractvalue { i32, [2 x float] } %s, 1, 1
  %whole = insertvalue { i32, [2 x float] } %s, i32 %late, 0
  %count = tail call i32 (i32, ...) @variadic(i32 signext %late, i32 %late, double 1.0) [ "tag"(i32 %late, metadata !"text"), "bare"() ]
  ret float %chosen
definitions:
  %merged = phi nnan float [ %x, %entry ], [ %next, %definitions ], [ %next, %definitions ]
  %next = fadd float %merged, 1.0
  %late = fptosi float %next to i32
  switch i32 %late, label %uses [ i32 1, label %definitions
                                  i32 -1, label %definitions ]
}

define void @memory(ptr %p, i32 %n, <2 x i64> %offsets) strictfp {
  %1 = alloca i32, i32 %n, align 4294967296
  %2 = alloca swifterror ptr, align 8
  %3 = alloca inalloca i8, align 1, addrspace(5)
  %4 = load volatile i32, ptr %p, align 2, !custom !0, !nontemporal !1
  %5 = load atomic i32, ptr %p syncscope("workgroup") acquire, align 4
  store volatile i32 %4, ptr %1, align 4, !custom !0
  store atomic i32 %5, ptr %p syncscope("singlethread") release, align 8
  %6 = cmpxchg weak volatile ptr %p, i32 %4, i32 %5 acq_rel monotonic, align 16
  %7 = atomicrmw volatile fmaximum ptr %p, float 1.0 seq_cst, align 4
  fence syncscope("device") seq_cst
  %8 = getelementptr inbounds nuw [4 x i32], ptr %p, i32 1, i32 %n
  %9 = getelementptr nusw i8, ptr %p, <2 x i64> %offsets
  %10 = ptrtoaddr ptr %p to i64
  %11 = va_arg ptr %p, i32
  %12 = notail call arcp float @llvm.experimental.constrained.fadd.f32(float 1.0, float 2.0, metadata !"round.dynamic", metadata !"fpexcept.strict") strictfp
  %13 = call i32 asm sideeffect inteldialect "nop", "=r,r"(i32 %n) strictfp
  musttail call void %p(ptr %p, i32 %n, <2 x i64> %offsets) strictfp
  ret void
}

define void @jumps(ptr %p, i1 %c) personality ptr @personality {
entry:
  br i1 %c, label %computed, label %calls
computed:
  indirectbr ptr blockaddress(@jumps, %end), [label %end, label %calls]
calls:
  %result = invoke fastcc i32 %p(i1 %c) to label %assembly unwind label %landing
assembly:
  callbr void asm "", "!i"() to label %end [label %computed]
landing:
  %caught = landingpad { ptr, i32 } cleanup catch ptr null filter [1 x ptr] [ptr @jumps]
  resume { ptr, i32 } %caught
end:
  unreachable
}

define void @pads(ptr %p) personality ptr @personality {
entry:
  invoke void %p() to label %end unwind label %dispatch
dispatch:
  %switch = catchswitch within none [label %handler] unwind label %cleanup
handler:
  %catch = catchpad within %switch [i32 1, ptr %p]
  catchret from %catch to label %end
cleanup:
  %first = cleanuppad within none []
  cleanupret from %first unwind label %last
last:
  %second = cleanuppad within none [i8 2]
  cleanupret from %second unwind to caller
end:
  ret void
}

!0 = !{!"custom"}
!1 = !{i32 1}
