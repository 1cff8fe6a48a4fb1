package dev.jspirv.common.debug;

/** The strings in which llvm-spirv keeps what the older dialects have no operand for. */
public final class DebugStrings {
  /** Starts the {@code OpModuleProcessed} that names a unit's producer. */
  public static final String PRODUCER_PREFIX = "Debug info producer: ";

  /** Starts a source text such as {@code //__CSK_MD5:7bb5...} that is only a checksum. */
  public static final String CHECKSUM_PREFIX = "//__";

  private DebugStrings() {}
}
