package dev.jspirv.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.jspirv.api.ModuleInfo.SpecConstant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SpecializationTest {
  /** Each constant's id is its width. */
  private static Map<Integer, Long> resolve(String text) {
    return Specialization.resolve(
        List.of(text),
        List.of(1, 8, 16, 32, 64).stream()
            .map(bits -> new SpecConstant(bits, false, bits))
            .toList());
  }

  @ParameterizedTest
  @CsvSource({
    "1:i1:1, 1",
    "1:i8:1, 1",
    "8:i8:255, ff",
    "8:i8:-128, 80",
    "'8:i8:1  8:i8:2 ', 2",
    "64:i64:18446744073709551615, ffffffffffffffff",
    "32:f32:0x7fc00001, 7fc00001",
    "32:f32:-1.5, bfc00000",
    "64:f64:0.1, 3fb999999999999a",
    "16:f16:5.5, 4580",
    "16:f16:-0, 8000",
    "16:f16:65519, 7bff",
    "16:f16:6e-8, 1",
    "16:f16:1e-999999999, 0",
    "16:f16:2049, 6800",
    "16:f16:2049.00000000000000001, 6801",
    "16:f16:2047.9, 6800"
  })
  void encodes(String text, String bits) {
    assertEquals(List.of(Long.parseUnsignedLong(bits, 16)), List.copyOf(resolve(text).values()));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "8:i8",
        "-8:i8:1",
        "9:i8:1",
        "8:u8:1",
        "8:i16:1",
        "8:i8:256",
        "8:i8:-129",
        "1:i1:2",
        "8:i8:",
        "16:f16:65520",
        "16:f16:1e999999999",
        "32:f32:1e39",
        "32:f32:1f",
        "16:f16:0x10000"
      })
  void refuses(String text) {
    assertThrows(UsageException.class, () -> resolve(text));
  }
}
