package dev.jspirv.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.jspirv.common.TranslationOptions;
import dev.jspirv.common.TranslationOptions.DebugDialect;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Graphs of structs that point at each other come back whole, however deep or cyclic. */
class DebugGraphTest {
  private static final String HEAD =
      """
      target triple = "spir64"
      !llvm.dbg.cu = !{!0}
      !llvm.module.flags = !{!2}
      !0 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !1, emissionKind: FullDebug,
                                   retainedTypes: !{!3})
      !1 = !DIFile(filename: "k.cl", directory: "/")
      !2 = !{i32 2, !"Debug Info Version", i32 3}
      """;

  private static final String STRUCT =
      """
      !SELF = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "sSELF", size: 128,
        elements: !{!DIDerivedType(tag: DW_TAG_member, name: "next", scope: !SELF, size: 64,
            baseType: !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !NEXT, size: 64)),
          !DIDerivedType(tag: DW_TAG_member, name: "other", scope: !SELF, size: 64, offset: 64,
            baseType: !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !OTHER, size: 64))})
      """;

  @ParameterizedTest
  @EnumSource(DebugDialect.class)
  void randomCyclesAreClosedAgain(DebugDialect dialect) {
    Random random = new Random(6);
    for (int round = 0; round < 20; round++) {
      int count = 1 + random.nextInt(30);
      assertComesBack(dialect, count, struct -> random.nextInt(count));
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"OPENCL_100", "SHADER_200"})
  void aLongChainNeedsNoRecursion(DebugDialect dialect) {
    assertComesBack(dialect, 20_000, struct -> struct / 2);
  }

  @Test
  void enumeratorsPastAnInstructionsLengthAreLeftOutWithAWarning() {
    String enumerators =
        IntStream.range(0, 33_000)
            .mapToObj(i -> "!DIEnumerator(name: \"e" + i + "\", value: " + i + ")")
            .collect(Collectors.joining(","));
    String type = "!3 = !DICompositeType(tag: DW_TAG_enumeration_type, size: 32, elements: !{%s})";
    Translator translator = Translator.withDefaults();

    Result<Output> result =
        translator.toSpirv(Source.of("long.ll", HEAD + type.replace("%s", enumerators)));

    assertEquals(1, occurrences("the last are left out", result.diagnostics().toString()));
    Source spirv = Source.of("long.spv", result.orElseThrow().toBytes());
    String back = translator.toLlvm(spirv, Format.LLVM_TEXT).orElseThrow().toText();
    assertEquals(32_761, occurrences("!DIEnumerator", back));
  }

  private static void assertComesBack(DebugDialect dialect, int count, IntUnaryOperator other) {
    StringBuilder text = new StringBuilder(HEAD);
    for (int i = 0; i < count; i++) {
      text.append(
          STRUCT
              .replace("SELF", Integer.toString(3 + i))
              .replace("NEXT", Integer.toString(3 + Math.min(i + 1, count - 1)))
              .replace("OTHER", Integer.toString(3 + other.applyAsInt(i))));
    }
    Translator translator =
        Translator.withOptions(TranslationOptions.builder().debugDialect(dialect).build());
    byte[] spirv =
        translator.toSpirv(Source.of("graph.ll", text.toString())).orElseThrow().toBytes();
    byte[] back =
        translator.toLlvm(Source.of("graph.spv", spirv), Format.LLVM_TEXT).orElseThrow().toBytes();

    String result = new String(back, UTF_8);
    assertEquals(count, occurrences("DW_TAG_structure_type", result));
    assertEquals(2L * count, occurrences("DW_TAG_member", result));
    assertEquals(0, occurrences("DIFlagFwdDecl", result));
  }

  private static long occurrences(String word, String text) {
    return Pattern.compile(word).matcher(text).results().count();
  }
}
