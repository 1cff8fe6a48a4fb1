package dev.jspirv.spirv;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.jspirv.spirv.assembly.Assembler;
import dev.jspirv.spirv.assembly.Disassembler;
import java.util.List;

/** Modules for tests, spelled in assembly. */
public final class Modules {
  /** A kernel with an operand of every form. */
  public static final String KERNEL =
      """
                     OpCapability Addresses
                     OpCapability Kernel
                %1 = OpExtInstImport "OpenCL.std"
                     OpMemoryModel Physical64 OpenCL
                     OpEntryPoint Kernel %2 "scale"
                     OpName %data "data"
                     OpDecorate %data Alignment 4
            %ulong = OpTypeInt 64 0
          %ulong_7 = OpConstant %ulong 7
                %6 = OpSpecConstantOp %ulong IAdd %ulong_7 %ulong_7
             %void = OpTypeVoid
            %float = OpTypeFloat 32
       %float_n0_5 = OpConstant %float -0.5
      %_ptr_CrossWorkgroup_float = OpTypePointer CrossWorkgroup %float
               %11 = OpTypeFunction %void %_ptr_CrossWorkgroup_float
                %2 = OpFunction %void None %11
             %data = OpFunctionParameter %_ptr_CrossWorkgroup_float
               %12 = OpLabel
               %13 = OpLoad %float %data Volatile|Aligned 4
               %14 = OpExtInst %float %1 fmax %13 %float_n0_5
                     OpStore %data %14
                     OpSwitch %6 %15 4294967296 %15
               %15 = OpLabel
                     OpReturn
                     OpFunctionEnd
      """;

  private Modules() {}

  public static int[] assemble(String assembly) {
    return Assembler.assemble(assembly.getBytes(ISO_8859_1));
  }

  /** The assembly of a module, without comments. */
  public static String disassemble(int[] words) {
    return new String(Disassembler.disassemble(words), ISO_8859_1).replaceAll("(?m)^;.*\n", "");
  }

  /** The lines of a module's assembly, without their indentation. */
  public static List<String> lines(int[] words) {
    return disassemble(words).lines().map(String::strip).toList();
  }
}
