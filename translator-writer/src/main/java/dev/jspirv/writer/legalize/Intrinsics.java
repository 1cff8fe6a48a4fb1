package dev.jspirv.writer.legalize;

import static java.util.Objects.requireNonNull;

import dev.jspirv.ir.Call;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.MemberAccess;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.intrinsic.Intrinsic;
import dev.jspirv.ir.intrinsic.IntrinsicSignature;
import dev.jspirv.ir.type.FunctionType;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Decides what becomes of each call of an intrinsic, and hands it to the code that expands it. */
final class Intrinsics {
  /** What holds for all calls of one declaration. */
  private record Declared(Intrinsic intrinsic, boolean isKnownToLlvm, boolean hasOddType) {}

  private final Target target;
  private final Code code;
  private final Traps traps;
  private final DirectedRounding rounding;
  private final List<Instruction> branching;
  private final Map<Function, Declared> declarations = new LinkedHashMap<>();
  private final BitSet stillCalled = new BitSet();
  private final Map<Function, Function> helperOf = new HashMap<>();
  private final List<Function> helpers = new ArrayList<>();

  /** Calls whose expansions branch are added to {@code branching}, to be expanded later. */
  Intrinsics(Target target, Code code, List<Instruction> branching) {
    this.target = target;
    this.code = code;
    this.traps = new Traps(target, code);
    this.rounding = new DirectedRounding(target, code, helpers);
    this.branching = branching;
  }

  /** The functions that were defined so far to stand for intrinsics. */
  List<Function> helpers() {
    return helpers;
  }

  void eraseUnusedDeclarations() {
    for (Function declaration : declarations.keySet()) {
      if (!stillCalled.get(declaration.index())) {
        declaration.erase();
      }
    }
  }

  /** Whether the call was replaced or changed. */
  boolean rewrite(Call call, Function callee) {
    Declared declared = declared(callee);
    Intrinsic intrinsic = declared.intrinsic;
    code.moveBefore(call);
    Value result = null;
    if (mayExpand(declared, call, callee)) {
      if (intrinsic == Intrinsic.TRAP || MemoryIntrinsics.branches(intrinsic, call)) {
        branching.add(call);
        return false;
      }
      result = replacement(declared, call, callee);
    }
    if (result == null) {
      stillCalled.set(callee.index());
      return false;
    }
    if (result instanceof MemberAccess) {
      call.replaceAndErase(result);
    } else if (!result.equals(call)) {
      call.supersedeWith(result);
    }
    return true;
  }

  void expandWithBranches(Call call) {
    Intrinsic intrinsic = declared((Function) call.callee()).intrinsic;
    if (intrinsic == Intrinsic.TRAP) {
      traps.expand(call);
    } else {
      MemoryIntrinsics.expandWithBranches(code, intrinsic, call);
    }
  }

  private Declared declared(Function callee) {
    Declared declared = declarations.get(callee);
    if (declared == null) {
      declared =
          new Declared(
              requireNonNull(Intrinsic.of(callee)),
              IntrinsicSignature.forName(callee.symbol()) != null,
              hasOddType(callee.signature()));
      declarations.put(callee, declared);
    }
    return declared;
  }

  private boolean mayExpand(Declared declared, Call call, Function callee) {
    Intrinsic intrinsic = declared.intrinsic;
    if (declared.hasOddType) {
      return target.legalizes() || isSaturatingConversion(intrinsic);
    }
    if (intrinsic == Intrinsic.SCMP || intrinsic == Intrinsic.UCMP) {
      // Emission compares any integers but booleans.
      return call.argument(0).type().scalar().isInteger(1);
    }
    return !target.hasOperation(call)
        && (isKnownToKhronos(intrinsic)
            || (target.legalizes() && !target.options().allowsUnknownIntrinsic(callee.symbol())));
  }

  private static boolean isSaturatingConversion(Intrinsic intrinsic) {
    return intrinsic == Intrinsic.FPTOSI_SAT || intrinsic == Intrinsic.FPTOUI_SAT;
  }

  /** Of the intrinsics that may need expansion, those that llvm-spirv translates too. */
  private static boolean isKnownToKhronos(Intrinsic intrinsic) {
    return switch (intrinsic) {
      case MEMCPY, MEMMOVE, MEMSET, ARITHMETIC_FENCE, FPBUILTIN, CONSTRAINED -> true;
      case IS_FPCLASS, FPTOSI_SAT, FPTOUI_SAT, MINIMUM, MAXIMUM, MINIMUMNUM, MAXIMUMNUM -> true;
      case BSWAP, BITREVERSE, FSHL, FSHR, ABS, SMIN, SMAX, UMIN, UMAX, CTLZ, CTTZ, CTPOP -> true;
      case SADD_SAT, UADD_SAT, SSUB_SAT, USUB_SAT -> true;
      case SADD_WITH_OVERFLOW, UADD_WITH_OVERFLOW, USUB_WITH_OVERFLOW, UMUL_WITH_OVERFLOW -> true;
      case VECTOR_REDUCE_ADD, VECTOR_REDUCE_MUL, VECTOR_REDUCE_AND, VECTOR_REDUCE_OR -> true;
      case VECTOR_REDUCE_XOR -> true;
      case VECTOR_REDUCE_SMIN, VECTOR_REDUCE_SMAX, VECTOR_REDUCE_UMIN, VECTOR_REDUCE_UMAX -> true;
      case VECTOR_REDUCE_FADD, VECTOR_REDUCE_FMUL, VECTOR_REDUCE_FMIN, VECTOR_REDUCE_FMAX -> true;
      default -> false;
    };
  }

  private boolean hasOddType(FunctionType signature) {
    boolean odd = target.isOdd(signature.result());
    for (int i = 0; i < signature.parameterCount(); i++) {
      odd |= target.isOdd(signature.parameter(i));
    }
    return odd;
  }

  /** What replaces the call, which is itself if it was changed in place; null to keep it. */
  private @Nullable Value replacement(Declared declared, Call call, Function callee) {
    Intrinsic intrinsic = declared.intrinsic;
    if (declared.hasOddType) {
      boolean mixesLanes = intrinsic.group() == Intrinsic.Group.VECTOR;
      Value byLanes = mixesLanes ? null : LaneCalls.split(code, call, callee);
      if (byLanes != null) {
        return byLanes;
      }
    } else if (helperPrefix(intrinsic) != null) {
      call.setCallee(helper(intrinsic, callee));
      return call;
    }
    boolean mayRound = intrinsic == Intrinsic.CONSTRAINED && declared.isKnownToLlvm;
    Value rounded = mayRound ? rounding.expand(call, callee) : null;
    if (rounded != null) {
      return rounded;
    }
    return switch (intrinsic.group()) {
      case MEMORY -> MemoryIntrinsics.expand(code, intrinsic, call);
      case HINT -> HintIntrinsics.expand(target, code, intrinsic, call);
      case INTEGER -> new IntegerIntrinsics(code).expand(intrinsic, call.type(), call.arguments());
      case FLOAT -> new FloatIntrinsics(target, code).expand(intrinsic, call);
      case VECTOR ->
          declared.isKnownToLlvm
              ? new VectorIntrinsics(target, code).expand(intrinsic, call)
              : null;
      case OTHER -> null;
    };
  }

  /**
   * llvm-spirv defines a function for each of these, and its readers turn those whose names begin
   * with {@code spirv.} back into the intrinsic, which a driver may well have an instruction for.
   */
  private static @Nullable String helperPrefix(Intrinsic intrinsic) {
    return switch (intrinsic) {
      case BSWAP, FSHL, FSHR, UMUL_WITH_OVERFLOW -> "spirv.";
      case BITREVERSE, SADD_WITH_OVERFLOW -> "";
      default -> null;
    };
  }

  private Function helper(Intrinsic intrinsic, Function declaration) {
    Function helper = helperOf.get(declaration);
    if (helper == null) {
      String name = helperPrefix(intrinsic) + declaration.symbol().replace('.', '_');
      helper = target.module().addFunction(name, declaration.signature());
      Code body = new Code(target.module());
      body.moveToEnd(helper.addBlock("entry"));
      Value[] arguments = helper.arguments().toArray(new Value[0]);
      body.ret(
          new IntegerIntrinsics(body).expand(intrinsic, helper.signature().result(), arguments));
      helperOf.put(declaration, helper);
      helpers.add(helper);
    }
    return helper;
  }
}
