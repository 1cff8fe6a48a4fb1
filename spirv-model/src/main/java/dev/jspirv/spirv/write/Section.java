package dev.jspirv.spirv.write;

/** The parts of a module outside its functions that callers fill, in the order of the output. */
public enum Section {
  /** {@code OpConditionalCapabilityINTEL}; the gate writes the plain ones. */
  CAPABILITIES,
  /** {@code OpConditionalExtensionINTEL}; the gate writes the plain ones. */
  EXTENSIONS,
  IMPORTS,
  MEMORY_MODEL,
  ENTRY_POINTS,
  EXECUTION_MODES,
  STRINGS,
  SOURCE_EXTENSIONS,
  SOURCE,
  /** Only {@link ModuleBuilder#name} fills this. */
  NAMES,
  MEMBER_NAMES,
  MODULE_PROCESSED,
  /** Alias domains, scopes and scope lists. */
  ALIASING,
  DECORATIONS,
  /** Types, constants and global variables, in any order. */
  DECLARATIONS,
  ASM_TARGETS,
  ASM,
  DEBUG_INFO,
  /** Follows the functions, since it refers to them and may not refer forward. */
  AUX_DATA
}
