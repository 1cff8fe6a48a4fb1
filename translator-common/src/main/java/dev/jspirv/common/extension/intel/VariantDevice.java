package dev.jspirv.common.extension.intel;

import com.google.common.primitives.Ints;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.read.SpirvInstruction;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The device that the {@code --fnvar-*} options describe. What they leave out matches anything.
 *
 * @param settings the options' values, by their names
 */
record VariantDevice(Map<String, String> settings) {
  private static final String TARGET = "fnvar-target";

  /** Whether the user has asked for a device's variants at all. */
  boolean isGiven() {
    return settings.containsKey("fnvar-spec-enable");
  }

  /** This device, with a target if it had none. */
  VariantDevice orTarget(int target) {
    Map<String, String> more = new HashMap<>(settings);
    more.putIfAbsent(TARGET, Integer.toUnsignedString(target));
    return new VariantDevice(more);
  }

  /** The value of one of the three specialization constants that ask about the device. */
  boolean answers(SpirvInstruction query) {
    if (!isGiven()) {
      throw query.error("asks about the device; describe one with --fnvar-spec-enable");
    }
    return switch (query.op()) {
      case SpecConstantTargetINTEL ->
          has(TARGET, query.operand(0)) && has("fnvar-features", query.operandsFrom(1));
      case SpecConstantArchitectureINTEL ->
          has("fnvar-category", query.operand(0))
              && has("fnvar-family", query.operand(1))
              && hasArchitecture(query);
      default -> has("fnvar-capabilities", query.operandsFrom(0));
    };
  }

  private boolean has(String option, int... wanted) {
    String list = settings.get(option);
    if (list == null) {
      return true;
    }
    Set<Integer> offered = new HashSet<>();
    for (String number : list.split(",", -1)) {
      offered.add(Integer.parseUnsignedInt(number));
    }
    return offered.containsAll(Ints.asList(wanted));
  }

  private boolean hasArchitecture(SpirvInstruction query) {
    String own = settings.get("fnvar-arch");
    long other = Integer.toUnsignedLong(query.operand(3));
    Boolean holds =
        compare(Op.byValue(query.operand(2)), own == null ? 0 : Long.parseLong(own), other);
    if (holds == null) {
      throw query.error("needs an unsigned comparison");
    }
    return own == null || holds;
  }

  /** The result of an unsigned comparison, or null if {@code op} is none. */
  static @Nullable Boolean compare(@Nullable Op op, long left, long right) {
    if (op == null) {
      return null;
    }
    int order = Long.compareUnsigned(left, right);
    return switch (op) {
      case IEqual -> order == 0;
      case INotEqual -> order != 0;
      case ULessThan -> order < 0;
      case ULessThanEqual -> order <= 0;
      case UGreaterThan -> order > 0;
      case UGreaterThanEqual -> order >= 0;
      default -> null;
    };
  }
}
