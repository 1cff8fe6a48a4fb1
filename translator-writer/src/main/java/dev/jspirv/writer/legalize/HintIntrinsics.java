package dev.jspirv.writer.legalize;

import dev.jspirv.ir.Call;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.ValueKind;
import dev.jspirv.ir.intrinsic.Intrinsic;
import dev.jspirv.ir.type.Type;
import org.jspecify.annotations.Nullable;

/** Removes the intrinsics that only advise the optimizer, where emission has no use for them. */
final class HintIntrinsics {
  private HintIntrinsics() {}

  static @Nullable Value expand(Target target, Code code, Intrinsic intrinsic, Call call) {
    Value nothing = code.constants().poison(call.type());
    return switch (intrinsic) {
      case EXPECT_WITH_PROBABILITY,
          ARITHMETIC_FENCE,
          SSA_COPY,
          LAUNDER_INVARIANT_GROUP,
          STRIP_INVARIANT_GROUP,
          PRESERVE_STATIC_OFFSET,
          THREADLOCAL_ADDRESS ->
          call.argument(0);
      case EXPECT, ANNOTATION -> target.isOdd(call.type()) ? call.argument(0) : null;
      case IS_CONSTANT ->
          isPlain(target, call.argument(0).type())
              ? null
              : code.constants().bool(call.argument(0).kind() == ValueKind.INTEGER);
      case WIDENABLE_CONDITION, ALLOW_RUNTIME_CHECK, ALLOW_UBSAN_CHECK ->
          code.constants().bool(true);
      case PREFETCH, PSEUDOPROBE, CODEVIEW_ANNOTATION, FAKE_USE -> nothing;
      case UBSANTRAP -> code.call(Intrinsic.TRAP.declare(code.module()));
      case ASSUME ->
          call.bundles().isEmpty()
              ? null
              : code.call(Intrinsic.ASSUME.declare(code.module()), call.argument(0));
      default -> null;
    };
  }

  private static boolean isPlain(Target target, Type type) {
    return !type.isAggregate() && !target.isOdd(type);
  }
}
