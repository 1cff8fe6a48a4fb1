package dev.jspirv.reader;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.jspirv.ir.IrModule;
import dev.jspirv.spirv.binary.SpirvException;
import org.junit.jupiter.api.Test;

/** Chains as long as a module are read without recursion, and nesting past the limit is refused. */
final class DepthTest {
  private static final int LENGTH = 20_000;

  @Test
  void chainOfCalls() {
    StringBuilder text = new StringBuilder("OpEntryPoint Kernel %k0 \"k\"\n");
    text.append("%void = OpTypeVoid\n%type = OpTypeFunction %void\n");
    for (int i = 0; i <= LENGTH; i++) {
      text.append("%k" + i + " = OpFunction %void None %type\n%b" + i + " = OpLabel\n");
      if (i < LENGTH) {
        text.append("%c" + i + " = OpFunctionCall %void %k" + (i + 1) + "\n");
      }
      text.append("OpReturn\nOpFunctionEnd\n");
    }
    assertEquals(LENGTH + 1, Modules.read(text).functions().size());
  }

  @Test
  void chainOfConstantOperations() {
    StringBuilder text = new StringBuilder("%int = OpTypeInt 32 0\n%c0 = OpSpecConstant %int 1\n");
    for (int i = 1; i <= LENGTH; i++) {
      text.append("%c" + i + " = OpSpecConstantOp %int IAdd %c" + (i - 1) + " %c0\n");
    }
    text.append("%ptr = OpTypePointer CrossWorkgroup %int\n");
    text.append("%v = OpVariable %ptr CrossWorkgroup %c" + LENGTH);
    IrModule module = Modules.read(text);
    assertEquals(module.constants().i32(LENGTH + 1), module.variables().get(0).initializer());
  }

  @Test
  void chainOfStructs() {
    StringBuilder text = new StringBuilder("%t0 = OpTypeInt 32 0\n");
    for (int i = 1; i <= LENGTH; i++) {
      text.append("%t" + i + " = OpTypeStruct %t" + (i - 1) + "\n");
    }
    text.append("%ptr = OpTypePointer CrossWorkgroup %t" + LENGTH + "\n");
    text.append("%v = OpVariable %ptr CrossWorkgroup");
    SpirvException refusal = assertThrows(SpirvException.class, () -> Modules.read(text));
    assertTrue(refusal.getMessage().contains("nests more than"), refusal.getMessage());
  }
}
