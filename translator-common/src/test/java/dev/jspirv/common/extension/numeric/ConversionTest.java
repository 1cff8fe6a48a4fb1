package dev.jspirv.common.extension.numeric;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import dev.jspirv.common.TranslationOptions;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.type.FunctionType;
import dev.jspirv.spirv.generated.Op;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ConversionTest {
  private static final TranslationOptions OPTIONS = TranslationOptions.builder().build();

  private static Conversion decode(String name) {
    IrModule module = new IrModule();
    FunctionType signature = module.types().function(module.types().voidType(), List.of());
    return Conversion.of(module.addFunction(name, signature), OPTIONS);
  }

  /** Intel's encoding shares its names with the other, and is left to the lit tests. */
  @Test
  void everyConversionIsDecodedFromItsName() {
    Set<NumberFormat> formats = EnumSet.complementOf(EnumSet.of(NumberFormat.E2M1_INTEL));
    for (NumberFormat from : formats) {
      for (NumberFormat to : formats) {
        for (int method = 0; method < 4 && from != to; method++) {
          Conversion conversion = new Conversion(from, to, method % 2 == 1, method >= 2);
          assertEquals(conversion.exists() ? conversion : null, decode(conversion.name()));
        }
      }
    }
  }

  @Test
  void clampingTakesAnInstructionOnlyWhereTheResultCannotClampItself() {
    assertEquals(Op.FConvert, decode("__builtin_spirv_ClampConvertFP16ToE5M2INTEL").op());
    assertEquals(Op.FConvert, decode("__builtin_spirv_ClampConvertFP16ToE2M1INTEL").op());
    assertEquals(
        Op.ClampConvertFToFINTEL, decode("__builtin_spirv_ClampConvertFP32ToFP16INTEL").op());
    assertEquals(
        Op.ClampConvertFToSINTEL, decode("__builtin_spirv_ClampConvertBF16ToInt4INTEL").op());
  }

  @Test
  void otherNamesAreOrdinaryFunctions() {
    for (String rest :
        List.of(
            "",
            "Convert",
            "ConvertToEXT",
            "ConvertEXT",
            "ClampToINTEL",
            "ConvertFP16ToE4M3",
            "ConvertFP16ToFP16EXT",
            "ConvertE9M9ToFP16EXT")) {
      assertNull(decode(Conversion.PREFIX + rest), rest);
    }
    assertNull(decode("my__builtin_spirv_ConvertFP16ToE4M3EXT"));
  }
}
