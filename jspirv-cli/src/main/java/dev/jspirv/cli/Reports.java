package dev.jspirv.cli;

import dev.jspirv.api.ModuleInfo.SpecConstant;
import dev.jspirv.common.catalog.ExtensionCatalog;
import dev.jspirv.common.catalog.ExtensionEntry;
import dev.jspirv.spirv.read.ModuleReport;
import java.util.List;

/** The texts that options print to standard output. Scripts parse those that llvm-spirv has too. */
final class Reports {
  private Reports() {}

  static String version(int llvmVersion) {
    String version = Reports.class.getPackage().getImplementationVersion();
    return "jspirv "
        + (version == null ? "(unpackaged)" : version)
        + "\n  LLVM version "
        + llvmVersion
        + ".0.0\n";
  }

  static String extensions() {
    StringBuilder text = new StringBuilder();
    for (ExtensionEntry entry : ExtensionCatalog.entries()) {
      text.append(entry.name())
          .append(entry.inAll() ? "" : " (not in +all)")
          .append("\n    ")
          .append(entry.summary())
          .append('\n');
    }
    return text.toString();
  }

  static String module(ModuleReport report) {
    return "SPIR-V module report:"
        + ("\n Version: " + report.version())
        + ("\n Memory model: " + report.memoryModel())
        + ("\n Addressing model: " + report.addressingModel())
        + list("capabilities", "Capability", report.capabilities())
        + list("extensions", "Extension", report.extensions())
        + list(
            "extended instruction sets",
            "Extended Instruction Set",
            report.extendedInstructionSets())
        + "\n";
  }

  private static String list(String plural, String singular, List<String> items) {
    StringBuilder text = new StringBuilder("\n Number of " + plural + ": " + items.size());
    for (String item : items) {
      text.append("\n  ").append(singular).append(": ").append(item);
    }
    return text.toString();
  }

  static String specConstants(List<SpecConstant> constants) {
    StringBuilder text =
        new StringBuilder(
            "Number of scalar specialization constants in the module = " + constants.size() + "\n");
    for (SpecConstant constant : constants) {
      text.append("Spec const id = ")
          .append(Integer.toUnsignedString(constant.id()))
          .append(", size in bytes = ")
          .append(constant.size())
          .append(", type = ")
          .append(constant.type())
          .append('\n');
    }
    return text.toString();
  }
}
