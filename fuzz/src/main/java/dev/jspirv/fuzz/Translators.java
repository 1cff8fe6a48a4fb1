package dev.jspirv.fuzz;

import dev.jspirv.api.Translator;
import dev.jspirv.common.TranslationOptions;
import dev.jspirv.common.TranslationOptions.DebugDialect;
import dev.jspirv.common.TranslationOptions.TargetEnvironment;
import dev.jspirv.common.catalog.ExtensionCatalog;
import java.util.List;

/** A few sets of options that between them reach most of the translator. */
final class Translators {
  static final List<Translator> ALL =
      List.of(
          Translator.withDefaults(),
          Translator.withOptions(
              withExtensions("+all", "-SPV_KHR_untyped_pointers")
                  .debugDialect(DebugDialect.SHADER_200)
                  .targetEnvironment(TargetEnvironment.SPIRV_FRIENDLY)
                  .build()),
          Translator.withOptions(
              withExtensions("+all")
                  .debugDialect(DebugDialect.SHADER_100)
                  .targetEnvironment(TargetEnvironment.OPENCL_2_0)
                  .mem2reg(true)
                  .build()));

  private Translators() {}

  /** The length chooses, so that a finding is an ordinary file that needs no options to replay. */
  static Translator forInput(byte[] input) {
    return ALL.get(input.length % ALL.size());
  }

  private static TranslationOptions.Builder withExtensions(String... edits) {
    return TranslationOptions.builder().extensions(ExtensionCatalog.select(List.of(edits), false));
  }
}
