package dev.jspirv.common.debug;

/** The names and prefixes that both directions must spell alike. */
public final class DebugStrings {
  /** Starts the {@code OpModuleProcessed} that names a unit's producer. */
  public static final String PRODUCER_PREFIX = "Debug info producer: ";

  /** Starts a source text such as {@code //__CSK_MD5:7bb5...} that is only a checksum. */
  public static final String CHECKSUM_PREFIX = "//__";

  /** The named metadata that lists the compile units. */
  public static final String UNITS = "llvm.dbg.cu";

  /** The key of the module flag that holds the version of DWARF. */
  public static final String DWARF_VERSION = "Dwarf Version";

  private DebugStrings() {}
}
