package dev.jspirv.common.debug;

import dev.jspirv.ir.metadata.DwarfNames;
import dev.jspirv.ir.metadata.DwarfOperations;
import dev.jspirv.spirv.generated.DebugOperation;
import dev.jspirv.spirv.generated.SourceLanguage;

/** The languages, encodings and operations of DWARF, as SPIR-V numbers them. */
public final class DebugNumbers {
  /** What is returned for a number that the other side lacks. */
  public static final int UNKNOWN = NamedNumbers.UNKNOWN;

  /** The encoding of a basic type that is known only by its name. */
  public static final int UNSPECIFIED_ENCODING = 0;

  private static final int COMPLEX_ENCODING = 8;
  private static final int LAST_PORTABLE_OPERATION = DebugOperation.Fragment.value();
  private static final long OPENCL = DwarfNames.LANGUAGE.value("DW_LANG_OpenCL");

  private static final NamedNumbers ENCODINGS =
      new NamedNumbers(
          DwarfNames.ENCODING,
          "DW_ATE_",
          "address=1 boolean float signed signed_char unsigned unsigned_char complex_float UTF=6");

  private static final NamedNumbers CORE_LANGUAGES =
      new NamedNumbers(
          DwarfNames.LANGUAGE,
          "DW_LANG_",
          """
          OpenCL=3 C99=3 C_plus_plus_17=6 C_plus_plus_14=6 C_plus_plus=6 C_plus_plus_14=4
          C_plus_plus_17=7
          """);

  private static final NamedNumbers EXTENDED_LANGUAGES =
      new NamedNumbers(
          DwarfNames.LANGUAGE,
          "DW_LANG_",
          """
          Python=200 Julia Rust D Fortran77 Fortran90 Fortran95 Fortran03 Fortran08 Fortran18 C C99
          C11 C17 C_plus_plus C_plus_plus_03 C_plus_plus_11 C_plus_plus_14 C_plus_plus_17
          C_plus_plus_20
          """);

  /** The operations that LLVM allows in an expression. */
  private static final NamedNumbers OPERATIONS =
      new NamedNumbers(
          DwarfNames.OPERATION,
          "DW_OP_",
          """
          deref plus minus plus_uconst swap=5 xderef stack_value constu LLVM_fragment LLVM_convert
          consts=20 dup over=23 rot=25 abs and div mod mul neg not or shl shr shra xor eq=39 ge gt
          le lt ne lit0=46 regx=142 bregx=144 deref_size=146 push_object_address=149 LLVM_arg=165
          LLVM_implicit_pointer LLVM_tag_offset
          """);

  static {
    // The 32 registers, and then the 32 base registers, are consecutive on both sides.
    for (int i = 0; i < 64; i++) {
      OPERATIONS.add(DwarfNames.OPERATION.value("DW_OP_reg0") + i, 78 + i);
    }
  }

  private DebugNumbers() {}

  public static int encodeEncoding(long dwarf, Dialect dialect) {
    int encoding = ENCODINGS.toSpirv(dwarf, UNSPECIFIED_ENCODING);
    boolean isMissing = encoding == COMPLEX_ENCODING && dialect != Dialect.SHADER_200;
    return isMissing ? UNSPECIFIED_ENCODING : encoding;
  }

  public static long decodeEncoding(int spirv) {
    return ENCODINGS.toDwarf(spirv, UNKNOWN);
  }

  public static int encodeLanguage(long dwarf, Dialect dialect) {
    int core = CORE_LANGUAGES.toSpirv(dwarf, SourceLanguage.Unknown.value());
    return dialect == Dialect.SHADER_200 ? EXTENDED_LANGUAGES.toSpirv(dwarf, core) : core;
  }

  /** A compile unit needs a language, so one that DWARF lacks reads as OpenCL C. */
  public static long decodeLanguage(int spirv) {
    return CORE_LANGUAGES.toDwarf(spirv, EXTENDED_LANGUAGES.toDwarf(spirv, OPENCL));
  }

  public static boolean isLanguage(int spirv) {
    return SourceLanguage.byValue(spirv) != null
        || EXTENDED_LANGUAGES.toDwarf(spirv, UNKNOWN) != UNKNOWN;
  }

  /**
   * The number of an operation, or {@link #UNKNOWN}.
   *
   * @param extended whether those of NonSemantic.Shader.DebugInfo.200 may be used
   */
  public static int encodeOperation(long dwarf, boolean extended) {
    int operation = OPERATIONS.toSpirv(dwarf, UNKNOWN);
    return extended || operation <= LAST_PORTABLE_OPERATION ? operation : UNKNOWN;
  }

  public static long decodeOperation(int spirv) {
    return OPERATIONS.toDwarf(spirv, UNKNOWN);
  }

  /** An argument of an operation, from the 32 bits that SPIR-V has for it. */
  public static long decodeArgument(long operation, int word) {
    return DwarfOperations.hasSignedArgument(operation) ? word : Integer.toUnsignedLong(word);
  }
}
