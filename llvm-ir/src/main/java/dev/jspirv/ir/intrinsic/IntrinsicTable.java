package dev.jspirv.ir.intrinsic;

import java.util.HashMap;
import java.util.Map;
import java.util.StringTokenizer;
import org.jspecify.annotations.Nullable;

/**
 * The signature and attributes of every target-independent intrinsic of LLVM 22.
 *
 * <p>The table is text, of which only the names are indexed until a row is asked for. A row reads
 * {@code RESULTS(PARAMETERS) = NAMES}, in the notation of {@link TypePattern}, and takes its
 * function attributes from the bracketed line above it. There {@code +} stands for {@code
 * nocallback nofree nosync nounwind}, and {@code LOCATION=ACCESS} is a memory effect.
 */
final class IntrinsicTable {
  private static final String TEXT =
      """
      [+ speculatable willreturn memory=none]
      I(0,i1 immarg) = abs ctlz cttz
      F(0) = acos asin atan cosh sinh tan tanh
      F(0,0) = atan2
      void(metadata,metadata,metadata,metadata,metadata,metadata) = dbg.assign
      void(metadata,metadata,metadata) = dbg.declare dbg.value
      void(metadata) = dbg.label
      S(VI,i1 immarg) = experimental.cttz.elts
      i32(S,i32 immarg,i1 immarg) = experimental.get.vector.length
      0e(V,0:i1,0e) = experimental.vector.extract.last.active
      0:i1(VI,VI,0:i1) = experimental.vector.match
      V(0,0:i1,i32) = experimental.vp.reverse
      V(0,0,i32 immarg,0:i1,i32,i32) = experimental.vp.splice
      VI(S,1) = get.active.lane.mask
      V(V,V,i32 immarg,i32 immarg,i32 immarg) = matrix.multiply
      V(0,i32 immarg,i32 immarg) = matrix.transpose
      0,0(F) = modf sincos sincospi
      S(P,i1 immarg,i1 immarg,i1 immarg) = objectsize
      ptr(ptr readnone) = preserve.static.offset
      i1(ptr,metadata) = public.type.test type.test
      I(0,0,i32 immarg) = smul.fix smul.fix.sat umul.fix umul.fix.sat
      I(0,0) = sshl.sat ushl.sat
      P(0) = strip.invariant.group
      P nonnull(0 nonnull) = threadlocal.address
      0/2,0/2(V) = vector.deinterleave2
      0/3,0/3,0/3(V) = vector.deinterleave3
      0/4,0/4,0/4,0/4(V) = vector.deinterleave4
      0/5,0/5,0/5,0/5,0/5(V) = vector.deinterleave5
      0/6,0/6,0/6,0/6,0/6,0/6(V) = vector.deinterleave6
      0/7,0/7,0/7,0/7,0/7,0/7,0/7(V) = vector.deinterleave7
      0/8,0/8,0/8,0/8,0/8,0/8,0/8,0/8(V) = vector.deinterleave8
      V(V,i64 immarg) = vector.extract
      V(0,V,i64 immarg) = vector.insert
      V(0/2,0/2) = vector.interleave2
      V(0/3,0/3,0/3) = vector.interleave3
      V(0/4,0/4,0/4,0/4) = vector.interleave4
      V(0/5,0/5,0/5,0/5,0/5) = vector.interleave5
      V(0/6,0/6,0/6,0/6,0/6,0/6) = vector.interleave6
      V(0/7,0/7,0/7,0/7,0/7,0/7,0/7) = vector.interleave7
      V(0/8,0/8,0/8,0/8,0/8,0/8,0/8,0/8) = vector.interleave8
      0(VI,VI) = vector.partial.reduce.add
      0e(VI) = vector.reduce.add vector.reduce.and vector.reduce.mul vector.reduce.or
        vector.reduce.smax vector.reduce.smin vector.reduce.umax vector.reduce.umin
        vector.reduce.xor
      0e(0e,VF) = vector.reduce.fadd vector.reduce.fmul
      0e(VF) = vector.reduce.fmax vector.reduce.fmaximum vector.reduce.fmin vector.reduce.fminimum
      V(0) = vector.reverse
      V(0,0,i32 immarg) = vector.splice.left vector.splice.right
      VI(0,i1,0:i1,i32) = vp.abs
      VI(0,0,0:i1,i32) = vp.add vp.and vp.ashr vp.lshr vp.mul vp.or vp.sadd.sat vp.shl vp.smax
        vp.smin vp.ssub.sat vp.sub vp.uadd.sat vp.umax vp.umin vp.usub.sat vp.xor
      VI(0,0:i1,i32) = vp.bitreverse vp.bswap vp.ctpop
      VF(0,0:i1,i32) = vp.ceil vp.fabs vp.floor vp.fneg vp.nearbyint vp.rint vp.round vp.roundeven
        vp.roundtozero vp.sqrt
      VF(0,0,0:i1,i32) = vp.copysign vp.fadd vp.fdiv vp.fmul vp.frem vp.fsub vp.maximum vp.maxnum
        vp.minimum vp.minnum
      VI(0,i1 immarg,0:i1,i32) = vp.ctlz vp.cttz
      S(VI,i1 immarg,1:i1,i32) = vp.cttz.elts
      0:i1(VF,0,metadata,0:i1,i32) = vp.fcmp
      VF(0,0,0,0:i1,i32) = vp.fma vp.fmuladd
      VF(VF,0:i1,i32) = vp.fpext vp.fptrunc
      VI(VF,0:i1,i32) = vp.fptosi vp.fptoui vp.llrint vp.lrint
      VI(0,0,0,0:i1,i32) = vp.fshl vp.fshr
      0:i1(VI,0,metadata,0:i1,i32) = vp.icmp
      V(V,0:i1,i32) = vp.inttoptr vp.ptrtoint
      0:i1(VF,i32 immarg,0:i1,i32) = vp.is.fpclass
      V(0:i1,0,0,i32) = vp.merge vp.select
      0e(0e,VI,0:i1,i32) = vp.reduce.add vp.reduce.and vp.reduce.mul vp.reduce.or vp.reduce.smax
        vp.reduce.smin vp.reduce.umax vp.reduce.umin vp.reduce.xor
      0e(0e,VF,0:i1,i32) = vp.reduce.fadd vp.reduce.fmax vp.reduce.fmaximum vp.reduce.fmin
        vp.reduce.fminimum vp.reduce.fmul
      VI(VI,0:i1,i32) = vp.sext vp.trunc vp.zext
      VF(VI,0:i1,i32) = vp.sitofp vp.uitofp
      I() = vscale
      [nounwind]
      void(ptr,i32 immarg) = asan.check.memaccess
      void(ptr,ptr) = clear_cache coro.async.size.replace gcroot
        objc.arc.annotation.bottomup.bbend objc.arc.annotation.bottomup.bbstart
        objc.arc.annotation.topdown.bbend objc.arc.annotation.topdown.bbstart objc.copyWeak
        objc.moveWeak objc.storeStrong
      i1(token) = coro.alloc
      token(I,i32) = coro.alloca.alloc
      void(token) = coro.alloca.free
      ptr(token) = coro.alloca.get
      ptr(ptr,ptr) = coro.async.context.alloc objc.initWeak objc.storeWeak
      void(ptr) = coro.async.context.dealloc eh.sjlj.functioncontext objc.autoreleasePoolPop
        objc.destroyWeak objc.release
      ptr(token,ptr writeonly) = coro.begin
      ptr(token,ptr writeonly,i32) = coro.begin.custom.abi
      void(ptr,i1,token) = coro.end
      void(ptr,i1,...) = coro.end.async
      token(...) = coro.end.results
      token(i32,i32,i32,ptr) = coro.id.async
      token(i32,i32,ptr,ptr,ptr,ptr) = coro.id.retcon coro.id.retcon.once
      i8(token,i1) = coro.suspend
      T(...) = coro.suspend.retcon
      void() = debugtrap eh.sjlj.setup.dispatch eh.unwind.init
      ptr(i32) = eh.dwarf.cfa
      void(i32,ptr) = eh.return.i32
      void(i64,ptr) = eh.return.i64
      i32(ptr) = eh.sjlj.setjmp objc.sync.enter objc.sync.exit
      void(ptr,ptr,i32 immarg) = hwasan.check.memaccess hwasan.check.memaccess.shortgranules
      void(ptr,i32 immarg,i64 immarg) = hwasan.check.memaccess.fixedshadow
        hwasan.check.memaccess.shortgranules.fixedshadow
      void(ptr,i64,i32,i32,ptr) = instrprof.callsite
      void(ptr,i64,i32,i32) = instrprof.cover instrprof.increment instrprof.timestamp
      void(ptr,i64,i32,i32,i64) = instrprof.increment.step
      void(ptr,i64,i32) = instrprof.mcdc.parameters
      void(ptr,i64,i32,ptr) = instrprof.mcdc.tvbitmap.update
      void(ptr,i64,i64,i32,i32) = instrprof.value.profile
      ptr(ptr returned) = objc.autorelease objc.autoreleaseReturnValue objc.retain
        objc.retainAutorelease objc.retainAutoreleaseReturnValue objc.retain.autorelease
      ptr() = objc.autoreleasePoolPush swift.async.context.addr
      ptr(ptr) = objc.claimAutoreleasedReturnValue objc.loadWeak objc.loadWeakRetained
        objc.retainAutoreleasedReturnValue objc.retainBlock objc.retainedObject
        objc.unretainedObject objc.unretainedPointer objc.unsafeClaimAutoreleasedReturnValue
      void(...) = objc.clang.arc.use
      I(metadata) = read_volatile_register
      [+ nocreateundeforpoison speculatable willreturn memory=none]
      F(0) = arithmetic.fence canonicalize ceil cos exp exp10 exp2 fabs floor log log10 log2
        nearbyint rint round roundeven sin sqrt trunc
      I(0) = bitreverse bswap ctpop
      I(0,0) = clmul sadd.sat smax smin ssub.sat uadd.sat umax umin usub.sat
      F(0,0) = copysign maximum maximumnum maxnum minimum minimumnum minnum pow
      F(0,0,0) = fma fmuladd
      I(F) = fptosi.sat fptoui.sat llrint llround lrint lround
      F(F,metadata) = fptrunc.round
      F,I(0) = frexp
      I(0,0,0) = fshl fshr
      0:i1(F,i32 immarg) = is.fpclass
      F(0,I) = ldexp powi
      T(0,I) = ptrmask
      I,0:i1(0,0) = sadd.with.overflow smul.with.overflow ssub.with.overflow uadd.with.overflow
        umul.with.overflow usub.with.overflow
      I range(I,1) = scmp ucmp
      [+ strictfp willreturn inaccessiblemem=readwrite]
      F(0,metadata,metadata) = experimental.constrained.acos experimental.constrained.asin
        experimental.constrained.atan experimental.constrained.cos experimental.constrained.cosh
        experimental.constrained.exp experimental.constrained.exp2 experimental.constrained.log
        experimental.constrained.log10 experimental.constrained.log2
        experimental.constrained.nearbyint experimental.constrained.rint
        experimental.constrained.sin experimental.constrained.sinh experimental.constrained.sqrt
        experimental.constrained.tan experimental.constrained.tanh
      F(0,0,metadata,metadata) = experimental.constrained.atan2 experimental.constrained.fadd
        experimental.constrained.fdiv experimental.constrained.fmul experimental.constrained.frem
        experimental.constrained.fsub experimental.constrained.pow
      F(0,metadata) = experimental.constrained.ceil experimental.constrained.floor
        experimental.constrained.round experimental.constrained.roundeven
        experimental.constrained.trunc
      0:i1(F,0,metadata,metadata) = experimental.constrained.fcmp experimental.constrained.fcmps
      F(0,0,0,metadata,metadata) = experimental.constrained.fma experimental.constrained.fmuladd
      F(F,metadata) = experimental.constrained.fpext
      I(F,metadata) = experimental.constrained.fptosi experimental.constrained.fptoui
        experimental.constrained.llround experimental.constrained.lround
      F(F,metadata,metadata) = experimental.constrained.fptrunc
      F(0,I,metadata,metadata) = experimental.constrained.ldexp
      I(F,metadata,metadata) = experimental.constrained.llrint experimental.constrained.lrint
      F(0,0,metadata) = experimental.constrained.maximum experimental.constrained.maxnum
        experimental.constrained.minimum experimental.constrained.minnum
      F(0,i32,metadata,metadata) = experimental.constrained.powi
      F(I,metadata,metadata) = experimental.constrained.sitofp experimental.constrained.uitofp
      [+ willreturn memory=none]
      P() = addressofreturnaddress sponentry thread.pointer
      I noundef(metadata) = alloc.token.id
      G(i16) = convert.from.fp16
      i16(G) = convert.to.fp16
      void() = donothing
      ptr(ptr,ptr) = eh.recoverfp
      I(0,0) = expect
      I(0,0,double immarg) = expect.with.probability
      P(P readnone nocapture) = experimental.gc.get.pointer.base
      i64(P readnone nocapture) = experimental.gc.get.pointer.offset
      T(token,i32 immarg,i32 immarg) = experimental.gc.relocate
      T(token) = experimental.gc.result
      V(0,0:i1,0) = experimental.vector.compress
      P(i32 immarg) = frameaddress
      ptr() = localaddress
      ptr(ptr,ptr,i32 immarg) = localrecover
      V(ptr,ptr,i64 immarg) = loop.dependence.raw.mask loop.dependence.war.mask
      P(P,i32 immarg,i32 immarg) = preserve.array.access.index preserve.struct.access.index
      P(P,i32 immarg) = preserve.union.access.index
      P(0,i64,i1 immarg) = protected.field.ptr
      i64(i64,i64) = ptrauth.blend ptrauth.sign.generic
      i64(i64,i32 immarg,i64) = ptrauth.sign
      i64(i64,i32 immarg) = ptrauth.strip
      ptr(i32 immarg) = returnaddress
      I(0,0,i32 immarg) = sdiv.fix sdiv.fix.sat udiv.fix udiv.fix.sat
      T(0 returned) = ssa.copy
      VI() = stepvector
      ptr,i1(ptr,i32,metadata) = type.checked.load type.checked.load.relative
      0(F,F) = vector.partial.reduce.fadd
      VI(0,0,0:i1,i32) = vp.sdiv vp.srem vp.udiv vp.urem
      [+ willreturn inaccessiblemem=readwrite]
      i1 noundef(metadata) = allow.runtime.check
      i1 noundef() = allow.sanitize.address allow.sanitize.hwaddress allow.sanitize.memory
        allow.sanitize.thread
      i1 noundef(i8 immarg) = allow.ubsan.check
      I(0,P,1,i32) = annotation
      void(metadata) = experimental.noalias.scope.decl
      void(...) = fake.use objc.clang.arc.noop.use
      I() = get.fpenv get.fpmode
      i32() = get.rounding
      void(i64,i64,i32,i64) = pseudoprobe
      P(0,P,1,i32,1) = ptr.annotation
      void() = reset.fpenv reset.fpmode sideeffect
      void(I) = set.fpenv set.fpmode
      void(i32) = set.rounding
      void(P,P,1,i32,1) = var.annotation
      [+ willreturn]
      ptr(token,i32 immarg) = call.preallocated.arg
      token(i32 immarg) = call.preallocated.setup
      void(token) = call.preallocated.teardown
      I() = get.dynamic.area.offset
      void(...) = icall.branch.funnel localescape
      void(i32) = pcmarker
      i64() = readcyclecounter readsteadycounter
      void(metadata) = reloc.none
      P() = stackaddress stacksave
      ptr() = stackguard
      void(ptr,ptr) = stackprotector
      void(P) = stackrestore va_end va_start
      void(P,0) = va_copy
      void(V,0P,0:i1,i32) = vp.scatter
      [nounwind memory=none]
      I() = coro.align coro.size
      ptr() = coro.frame coro.noop eh.sjlj.lsda
      i1() = coro.is_in_ramp
      ptr(ptr) = coro.prepare.async coro.prepare.retcon
      ptr(ptr nocapture,i32,i1) = coro.promise
      i32(token) = eh.exceptioncode
      P(token) = eh.exceptionpointer
      void(i32 immarg) = eh.sjlj.callsite
      i32(P) = eh.typeid.for
      i64(i64,i32 immarg,i64) = ptrauth.auth
      i64(i64,i32 immarg,i64,i32 immarg,i64) = ptrauth.resign
      void() = seh.scope.begin seh.scope.end
      []
      i1(ptr,ptr,ptr) = coro.await.suspend.bool
      void(ptr,ptr,ptr) = coro.await.suspend.handle coro.await.suspend.void
      void(ptr) = coro.destroy coro.resume
      T(...) = experimental.deoptimize
      token(i64 immarg,i32 immarg,P,i32 immarg,i32 immarg,...) = experimental.gc.statepoint
      void(i1,...) = experimental.guard
      T(i64 immarg,i32 immarg,ptr,i32 immarg,...) = experimental.patchpoint
      void(i64 immarg,i32 immarg,ptr,i32 immarg,...) = experimental.patchpoint.void
      [+ willreturn argmem=read]
      ptr(ptr) = adjust.trampoline
      token(i32,ptr readnone,ptr readonly nocapture,ptr) = coro.id
      ptr(ptr readonly nocapture,i8) = coro.subfn.addr
      V(P nocapture,I,0:i1,i32) = experimental.vp.strided.load
      ptr(ptr,S) = load.relative
      V(P nocapture,0:i1,0) = masked.load
      V(ptr nocapture,S,i1 immarg,i32 immarg,i32 immarg) = matrix.column.major.load
      V(P nocapture,0:i1,i32) = vp.load
      V,i32(P nocapture,0:i1,i32) = vp.load.ff
      [+ willreturn argmem=readwrite]
      void(VP,S,0:i1) = experimental.vector.histogram.add experimental.vector.histogram.uadd.sat
        experimental.vector.histogram.umax experimental.vector.histogram.umin
      void(ptr nocapture writeonly,ptr readnone,ptr readnone) = init.trampoline
      void(ptr,i64 immarg,P nocapture) = invariant.end
      ptr(i64 immarg,P nocapture) = invariant.start
      void(P nocapture) = lifetime.end lifetime.start
      [+ noduplicate willreturn]
      i1(I) = loop.decrement test.set.loop.iterations
      I(0,0) = loop.decrement.reg
      void(I) = set.loop.iterations
      I(0) = start.loop.iterations
      I,i1(0) = test.start.loop.iterations
      [+ willreturn argmem=write]
      void(V,P nocapture,I,0:i1,i32) = experimental.vp.strided.store
      void(V,ptr nocapture,0:i1) = masked.compressstore
      void(V,P nocapture,0:i1) = masked.store
      void(V,ptr writeonly nocapture,S,i1 immarg,i32 immarg,i32 immarg) =
        matrix.column.major.store
      void(V,P nocapture,0:i1,i32) = vp.store
      [nomerge nounwind]
      T(0) = callbr.landingpad
      ptr() = coro.async.resume
      token(ptr) = coro.save
      T(i32,ptr,ptr,...) = coro.suspend.async
      [+ convergent willreturn memory=none]
      token() = experimental.convergence.anchor experimental.convergence.entry
        experimental.convergence.loop
      i1(T) = is.constant
      [+ willreturn memory=read]
      V(ptr nocapture,0:i1,0) = masked.expandload
      V(0P,0:i1,0) = masked.gather
      I(metadata) = read_register
      V(0P,0:i1,i32) = vp.gather
      [nocallback nofree nounwind willreturn argmem=write]
      void(P nocapture writeonly,T,S,i1 immarg) = experimental.memset.pattern
      void(P nocapture writeonly,i8,S,i1 immarg) = memset memset.inline
      [nocallback nofree nounwind willreturn argmem=readwrite]
      void(P nocapture noalias writeonly,P nocapture noalias readonly,S,i1 immarg) = memcpy
        memcpy.inline
      void(P nocapture writeonly,P nocapture readonly,S,i1 immarg) = memmove
      [nounwind argmem=readwrite]
      i1(ptr readonly nocapture) = coro.done
      void(ptr,ptr nocapture,ptr nocapture) = gcwrite
      [nounwind argmem=read]
      ptr(token,ptr readonly nocapture) = coro.free
      ptr(ptr,ptr) = gcread
      [+ speculatable willreturn inaccessiblemem=readwrite]
      i1 noundef() = experimental.widenable.condition
      P(0) = launder.invariant.group
      [nosync nounwind willreturn argmem=readwrite]
      void(P nocapture writeonly,P nocapture readonly,S,i32 immarg) =
        memcpy.element.unordered.atomic memmove.element.unordered.atomic
      [nounwind willreturn memory=write]
      void() = seh.try.begin seh.try.end
      [cold noreturn nounwind inaccessiblemem=write]
      void() = trap
      void(i8 immarg) = ubsantrap
      [nounwind memory=write]
      void(ptr nocapture readonly,i64) = xray.customevent
      void(i64,ptr nocapture readonly,i64) = xray.typedevent
      [+ willreturn inaccessiblemem=write]
      void(i1 noundef) = assume
      [+ noduplicate willreturn inaccessiblemem=readwrite]
      void(metadata) = codeview.annotation
      [noreturn nounwind]
      void(ptr) = eh.sjlj.longjmp
      [nocallback nofree nosync willreturn]
      void(i64 immarg,i32 immarg,...) = experimental.stackmap
      [+ willreturn memory=write]
      void(V,0P,0:i1) = masked.scatter
      [nosync nounwind willreturn argmem=write]
      void(P nocapture writeonly,i8,S,i32 immarg) = memset.element.unordered.atomic
      [+ willreturn argmem=readwrite inaccessiblemem=readwrite]
      void(P readonly nocapture,i32 immarg,i32 immarg,i32 immarg) = prefetch
      [nocallback nounwind]
      void(metadata,I) = write_register
      """;

  /** Where in the text a row starts, where its signature ends, and where its attributes start. */
  private record Row(int start, int end, int attributes) {}

  private static final Map<String, Row> ROWS = index();

  private IntrinsicTable() {}

  /** The intrinsic with exactly this name, which lacks the {@code llvm.} prefix. */
  static @Nullable IntrinsicSignature find(String name) {
    Row row = ROWS.get(name);
    if (row == null) {
      return null;
    }
    String attributes = TEXT.substring(row.attributes, TEXT.indexOf(']', row.attributes));
    return new IntrinsicSignature(name, TEXT.substring(row.start, row.end), attributes);
  }

  private static Map<String, Row> index() {
    Map<String, Row> rows = new HashMap<>(1024);
    int attributes = 0;
    for (int start = 0, end; start < TEXT.length(); start = end + 1) {
      end = endOfRow(start);
      if (TEXT.charAt(start) == '[') {
        attributes = start + 1;
        continue;
      }
      int equals = TEXT.indexOf('=', start);
      Row row = new Row(start, equals - ") ".length(), attributes);
      StringTokenizer names = new StringTokenizer(TEXT.substring(equals + 1, end));
      while (names.hasMoreTokens()) {
        rows.put(names.nextToken(), row);
      }
    }
    return rows;
  }

  /** A row goes on for as long as its lines are indented. */
  private static int endOfRow(int start) {
    int end = TEXT.indexOf('\n', start);
    while (TEXT.startsWith(" ", end + 1)) {
      end = TEXT.indexOf('\n', end + 1);
    }
    return end;
  }
}
