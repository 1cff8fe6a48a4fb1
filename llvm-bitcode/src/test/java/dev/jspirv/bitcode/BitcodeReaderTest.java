package dev.jspirv.bitcode;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jspirv.ir.Function;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.IrModule;
import dev.jspirv.parser.IrParser;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BitcodeReaderTest {
  @ParameterizedTest
  @CsvSource({
    "globals, 22",
    "instructions, 22",
    "debug-info, 22",
    "typed-pointers, 13",
    "typed-pointers, 14",
    "typed-pointers, 16",
    "typed-pointers, 19"
  })
  void readsTheModuleThatTheTextDescribes(String name, int llvmVersion) {
    IrModule module = BitcodeReader.read(Samples.bytes(name + "." + llvmVersion + ".bc"));

    assertEquals(Samples.print(IrParser.parse(Samples.bytes(name + ".ll"))), Samples.print(module));
    assertEquals(List.of(), module.warnings());
  }

  @Test
  void keepsPointeesAsHints() {
    IrModule module = BitcodeReader.read(Samples.bytes("typed-pointers.14.bc"));
    Function walk = module.function("walk");

    assertEquals("i64 (ptr, ptr addrspace(1))", walk.signature().toString());
    assertEquals("i64 (%owner*, i32 addrspace(1)*)", module.declaredTypes().of(walk).toString());
    assertEquals("i32*", module.declaredTypes().of(walk.entry().first()).toString());
    assertEquals("i8*", module.declaredTypes().of(module.global("bytes")).toString());
  }

  @Test
  void readsInsideAWrapperAndBeforePadding() {
    byte[] bare = Samples.bytes("globals.22.bc");
    ByteBuffer wrapped = ByteBuffer.allocate(bare.length + 40).order(ByteOrder.LITTLE_ENDIAN);
    wrapped.putInt(0x0b17c0de).putInt(0).putInt(20).putInt(bare.length + 12).putInt(7).put(bare);

    assertTrue(BitcodeReader.isBitcode(wrapped.array()));
    assertEquals(
        Samples.print(BitcodeReader.read(bare)),
        Samples.print(BitcodeReader.read(wrapped.array())));
  }

  @Test
  void refusesAWrapperThatPointsOutside() {
    ByteBuffer wrapped = ByteBuffer.allocate(24).order(ByteOrder.LITTLE_ENDIAN);
    wrapped.putInt(0x0b17c0de).putInt(0).putInt(20).putInt(Integer.MAX_VALUE);

    IrException error = assertThrows(IrException.class, () -> BitcodeReader.read(wrapped.array()));
    assertEquals(
        "invalid bitcode: its wrapper points past the end of the file", error.getMessage());
  }
}
