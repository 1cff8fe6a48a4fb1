package dev.jspirv.api;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OutputTest {
  @ParameterizedTest
  @CsvSource({"SPIRV_BINARY, 1", "SPIRV_BINARY, 65000", "SPIRV_TEXT, 1", "SPIRV_TEXT, 65000"})
  void writesTheBytesThatItHolds(Format format, int length) throws IOException {
    String table = "addrspace(2) constant [" + length + " x i8] c\"";
    String text =
        "target triple = \"spir64\"\n"
            + ("@a = " + table + "a".repeat(length) + "\"\n")
            + ("@b = " + table + "b".repeat(length) + "\"\n");
    Output output = Translator.withDefaults().toSpirv(Source.of("in", text), format).orElseThrow();
    ByteArrayOutputStream written = new ByteArrayOutputStream();
    output.writeTo(written);
    assertArrayEquals(output.toBytes(), written.toByteArray());
  }
}
