package dev.jspirv.common;

import dev.jspirv.ir.IrModule;

/** One translation in progress: the module being lowered or built, and what governs it. */
public record Translation(IrModule module, TranslationOptions options, Problems problems) {}
