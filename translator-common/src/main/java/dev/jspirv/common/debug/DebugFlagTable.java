package dev.jspirv.common.debug;

import dev.jspirv.ir.metadata.DebugFlags;
import dev.jspirv.ir.metadata.MdField;
import dev.jspirv.ir.metadata.MdKind;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.spirv.generated.DebugInfoFlags;

/** SPIR-V's one mask of debug flags, which LLVM spreads over tags and several fields. */
public final class DebugFlagTable {
  /** Only NonSemantic.Shader.DebugInfo.200 has this flag. */
  private static final int BIT_FIELD = 1 << 18;

  /** The bits of the {@code flags} field, and SPIR-V's. Public is protected and private at once. */
  private static final long[][] FLAGS = {
    {DebugFlags.PROTECTED, DebugInfoFlags.FlagIsProtected},
    {DebugFlags.PRIVATE, DebugInfoFlags.FlagIsPrivate},
    {DebugFlags.FORWARD_DECLARATION, DebugInfoFlags.FlagFwdDecl},
    {DebugFlags.ARTIFICIAL, DebugInfoFlags.FlagArtificial},
    {DebugFlags.EXPLICIT, DebugInfoFlags.FlagExplicit},
    {DebugFlags.PROTOTYPED, DebugInfoFlags.FlagPrototyped},
    {DebugFlags.OBJECT_POINTER, DebugInfoFlags.FlagObjectPointer},
    {DebugFlags.STATIC_MEMBER, DebugInfoFlags.FlagStaticMember},
    {DebugFlags.LVALUE_REFERENCE, DebugInfoFlags.FlagLValueReference},
    {DebugFlags.RVALUE_REFERENCE, DebugInfoFlags.FlagRValueReference},
    {DebugFlags.ENUM_CLASS, DebugInfoFlags.FlagIsEnumClass},
    {DebugFlags.TYPE_PASS_BY_VALUE, DebugInfoFlags.FlagTypePassByValue},
    {DebugFlags.TYPE_PASS_BY_REFERENCE, DebugInfoFlags.FlagTypePassByReference},
    {DebugFlags.BIT_FIELD, BIT_FIELD},
  };

  /** The bits of the {@code spFlags} field, and SPIR-V's. */
  private static final long[][] SUBPROGRAM_FLAGS = {
    {DebugFlags.SP_LOCAL_TO_UNIT, DebugInfoFlags.FlagIsLocal},
    {DebugFlags.SP_DEFINITION, DebugInfoFlags.FlagIsDefinition},
    {DebugFlags.SP_OPTIMIZED, DebugInfoFlags.FlagIsOptimized},
  };

  private static final int LLVM = 0;
  private static final int SPIRV = 1;

  private DebugFlagTable() {}

  public static int encode(MdNode node, Dialect dialect) {
    long mask =
        convert(FLAGS, LLVM, node.integer(MdField.FLAGS) | impliedFlags(node))
            | convert(SUBPROGRAM_FLAGS, LLVM, node.integer(MdField.SP_FLAGS))
            | (node.flag(MdField.IS_LOCAL) ? DebugInfoFlags.FlagIsLocal : 0)
            | (node.flag(MdField.IS_DEFINITION) ? DebugInfoFlags.FlagIsDefinition : 0);
    return (int) (dialect == Dialect.SHADER_200 ? mask : mask & ~BIT_FIELD);
  }

  /** What LLVM says by a tag, or leaves to the default access of the enclosing type. */
  private static long impliedFlags(MdNode node) {
    long tag = node.integer(MdField.TAG);
    if (tag == DwarfTags.REFERENCE || tag == DwarfTags.RVALUE_REFERENCE) {
      return tag == DwarfTags.REFERENCE ? DebugFlags.LVALUE_REFERENCE : DebugFlags.RVALUE_REFERENCE;
    }
    MdNode scope = node.node(MdField.SCOPE);
    boolean isMember =
        node.is(MdKind.SUBPROGRAM) || tag == DwarfTags.MEMBER || tag == DwarfTags.VARIABLE;
    boolean statesAccess = (node.integer(MdField.FLAGS) & DebugFlags.ACCESSIBILITY) != 0;
    if (!isMember || statesAccess || scope == null || !scope.is(MdKind.COMPOSITE_TYPE)) {
      return 0;
    }
    return scope.integer(MdField.TAG) == DwarfTags.CLASS ? DebugFlags.PRIVATE : DebugFlags.PUBLIC;
  }

  /** The {@code flags} field. */
  public static long flags(int mask) {
    return convert(FLAGS, SPIRV, mask);
  }

  /** The {@code spFlags} field. */
  public static long subprogramFlags(int mask) {
    return convert(SUBPROGRAM_FLAGS, SPIRV, mask);
  }

  private static long convert(long[][] table, int from, long mask) {
    long converted = 0;
    for (long[] row : table) {
      converted |= (mask & row[from]) != 0 ? row[1 - from] : 0;
    }
    return converted;
  }
}
