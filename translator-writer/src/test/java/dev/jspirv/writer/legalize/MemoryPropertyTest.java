package dev.jspirv.writer.legalize;

import dev.jspirv.common.TranslationOptions;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Code that moves data about writes the same bytes after legalization as before. */
final class MemoryPropertyTest {
  private static final String PROLOGUE =
      """
      define void @f(ptr %in, ptr %out) {
      entry:
        %word = load i32, ptr %in
        %small = and i32 %word, 7
        %mask = load <4 x i1>, ptr %in
        %data = getelementptr i8, ptr %in, i32 16
        %lanes = load <4 x i32>, ptr %data
      """;

  private static void check(String globals, String body, String layout, boolean mem2reg) {
    TranslationOptions options = TranslationOptions.builder().mem2reg(mem2reg).build();
    Random random = new Random(body.hashCode());
    new Equivalence(globals + PROLOGUE + body + "\nret void\n}\n", layout, options)
        .check(
            16,
            () -> {
              byte[] input = new byte[Equivalence.SLOT];
              random.nextBytes(input);
              return input;
            });
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "%r = call <4 x i32> @llvm.masked.load(ptr %in, <4 x i1> %mask, <4 x i32> %lanes)\nstore <4 x i32> %r, ptr %out",
        "%r = call <4 x i32> @llvm.masked.expandload(ptr %in, <4 x i1> %mask, <4 x i32> %lanes)\nstore <4 x i32> %r, ptr %out",
        "call void @llvm.masked.store(<4 x i32> %lanes, ptr %out, <4 x i1> %mask)",
        "call void @llvm.masked.compressstore(<4 x i32> %lanes, ptr %out, <4 x i1> %mask)",
        """
        %i = trunc <4 x i32> %lanes to <4 x i3>
        %base = getelementptr i32, ptr %out, i32 4
        %to = getelementptr i32, ptr %base, <4 x i3> %i
        call void @llvm.masked.scatter(<4 x i32> %lanes, <4 x ptr> %to, <4 x i1> %mask)
        """
      })
  void maskedAccess(String body) {
    check("", body, "", false);
  }

  @ParameterizedTest
  @ValueSource(strings = {"%small", "0", "9"})
  void overlappingMove(String length) {
    String body =
        """
        call void @llvm.memcpy(ptr %out, ptr %in, i32 32, i1 0)
        %bits = lshr i32 %word, 29
        %to = getelementptr i8, ptr %out, i32 %bits
        %from = getelementptr i8, ptr %out, i32 4
        call void @llvm.memmove(ptr %to, ptr %from, i32 $N, i1 0)
        """;
    check("", body.replace("$N", length), "", false);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "e-i64:64", "e-i64:64-i128:128-v96:32"})
  void oddFieldsStayInPlace(String layout) {
    String globals =
        """
        %S = type {i8, i65, [0 x i64], <5 x i16>, i1, <3 x i7>, i24}
        @g = addrspace(1) constant [2 x %S] [
          %S {i8 1, i65 -2, [0 x i64] undef, <5 x i16> splat (i16 3), i1 1, <3 x i7> <i7 5, i7 -6, i7 7>, i24 -8},
          %S zeroinitializer]
        """;
    String body =
        """
        %which = and i32 %word, 1
        %from = getelementptr %S, ptr addrspace(1) @g, i32 %which
        %whole = load %S, ptr addrspace(1) %from
        %wide = load i65, ptr %data
        %changed = insertvalue %S %whole, i65 %wide, 1
        %slot = alloca %S
        store %S %changed, ptr %slot
        """;
    List<String> types = List.of("i8", "i65", "[0 x i64]", "<5 x i16>", "i1", "<3 x i7>", "i24");
    for (int i = 0; i < types.size(); i++) {
      String copy =
          """
          %at = getelementptr %S, ptr %slot, i32 0, i32 $I
          %field = load $T, ptr %at
          %to = getelementptr %S, ptr %out, i32 1, i32 $I
          store $T %field, ptr %to
          """;
      check(globals, body + copy.replace("$I", "" + i).replace("$T", types.get(i)), layout, false);
    }
  }

  @Test
  void variableLanesOfAnOddVector() {
    String body =
        """
        %v = load <7 x i24>, ptr %data
        %lane = trunc i32 %word to i2
        %element = extractelement <7 x i24> %v, i32 %small
        %w = insertelement <7 x i24> %v, i24 %element, i2 %lane
        %r = shufflevector <7 x i24> %v, <7 x i24> %w, <5 x i32> <i32 7, i32 8, i32 9, i32 10, i32 6>
        store <5 x i24> %r, ptr %out
        """;
    check("", body, "", false);
  }

  @Test
  void promotedAllocasHoldWhatWasStoredOnThePathTaken() {
    String body =
        """
          %sum = alloca i33
          %left = alloca i32
          store i33 1, ptr %sum
          store i32 %small, ptr %left
          br label %test
        test:
          %n = load i32, ptr %left
          switch i32 %n, label %triple [i32 0, label %done  i32 2, label %next  i32 5, label %next]
        triple:
          %old = load i33, ptr %sum
          %new = mul i33 %old, 3000
          store i33 %new, ptr %sum
          br label %next
        next:
          %fewer = sub i32 %n, 1
          store i32 %fewer, ptr %left
          br label %test
        done:
          %r = load i33, ptr %sum
          store i33 %r, ptr %out
        """;
    check("", body, "", true);
  }
}
