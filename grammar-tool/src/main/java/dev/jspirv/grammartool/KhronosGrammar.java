package dev.jspirv.grammartool;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;

/** Reads the JSON grammar files of Khronos' SPIRV-Headers. */
final class KhronosGrammar {
  private final Path folder;
  private final Grammar grammar = new Grammar();

  private KhronosGrammar(Path folder) {
    this.folder = folder;
  }

  static Grammar read(Path folder) throws IOException {
    KhronosGrammar reader = new KhronosGrammar(folder);
    reader.readFile("spirv.core", "Op", "SPIR-V and its extensions");
    reader.readFile("extinst.opencl.std.100", "OpenClStd", "OpenCL.std");
    // The later debug sets share their operand kinds. The first file to give a row decides it.
    reader.readFile("extinst.opencl.debuginfo.100", "OpenClDebugOp", "OpenCL.DebugInfo.100");
    // The first debug set numbers the encodings of basic types differently.
    String legacy = reader.load("extinst.debuginfo").replace("DebugBaseType", "LegacyBaseType");
    reader.readJson(legacy, "LegacyDebugOp", "DebugInfo");
    reader.readFile(
        "extinst.nonsemantic.shader.debuginfo.100",
        "ShaderDebugOp",
        "NonSemantic.Shader.DebugInfo.100 and .200");
    reader.defineSet("AuxDataOp", "NonSemantic.AuxData");
    return reader.grammar;
  }

  private Table defineSet(String tableName, String set) {
    return grammar.define(tableName, Table.Shape.INSTRUCTIONS, "The instructions of " + set + ".");
  }

  private void readFile(String stem, String tableName, String set) throws IOException {
    readJson(load(stem), tableName, set);
  }

  private String load(String stem) throws IOException {
    return Files.readString(folder.resolve(stem + ".grammar.json"));
  }

  private void readJson(String json, String tableName, String set) {
    Json root = Json.parse(json);
    Table instructions = defineSet(tableName, set);
    for (Json instruction : root.get("instructions").elements()) {
      Row row = row(instruction, "opcode", "opname", "operands");
      instructions.rows().putIfAbsent(row.number, row);
    }
    root.get("operand_kinds").elements().stream()
        .filter(kind -> kind.has("enumerants"))
        .forEach(this::readKind);
  }

  private void readKind(Json kind) {
    String name = kind.get("kind").text();
    Table table =
        kind.get("category").text().equals("BitEnum")
            ? grammar.define(name, Table.Shape.MASK, "The bits of a " + name + " operand.")
            : grammar.define(name, Table.Shape.VALUES, "The values of a " + name + " operand.");
    for (Json enumerant : kind.get("enumerants").elements()) {
      Row row = row(enumerant, "value", "enumerant", "parameters");
      table.rows().putIfAbsent(row.number, row);
    }
  }

  private static Row row(Json json, String numberKey, String nameKey, String operandsKey) {
    boolean isInstruction = nameKey.equals("opname");
    int number = Long.decode(json.get(numberKey).text()).intValue();
    Row row = new Row(number, name(json.get(nameKey).text(), isInstruction));
    json.get("aliases").texts().forEach(alias -> row.aliases.add(name(alias, isInstruction)));
    json.get(operandsKey).elements().forEach(operand -> addOperand(operand, row.operands));
    row.capabilities = json.get("capabilities").texts();
    if (row.name.startsWith("SubgroupAvc") && row.capabilities.size() == 2) {
      // These need both of their capabilities, not either. The second implies the first.
      row.capabilities = row.capabilities.subList(1, 2);
    } else if (json.has("capability")) {
      row.capabilities = List.of(json.get("capability").text());
    }
    // Drivers know the INTEL names of renamed extensions, so those come first.
    row.extensions =
        json.get("extensions").texts().stream()
            .sorted(Comparator.comparing(extension -> !extension.startsWith("SPV_INTEL_")))
            .toList();
    row.version = json.has("version") ? json.get("version").text() : "1.0";
    if (row.name.endsWith("ALTERA")) {
      row.text = row.aliases.stream().filter(a -> a.endsWith("INTEL")).findFirst().orElse(null);
    }
    return row;
  }

  private static String name(String name, boolean isInstruction) {
    return isInstruction && name.startsWith("Op") ? name.substring("Op".length()) : name;
  }

  private static void addOperand(Json operand, List<String> operands) {
    String kind = operand.get("kind").text();
    String quantifier = operand.get("quantifier").text();
    List<String> forms =
        switch (kind) {
          case "IdResultType" -> List.of("type");
          case "IdResult" -> List.of("result");
          case "IdRef", "IdScope", "IdMemorySemantics" -> List.of("id");
          case "LiteralInteger" -> List.of("literal");
          case "LiteralString" -> List.of("string");
          case "LiteralFloat" -> List.of("float");
          case "LiteralContextDependentNumber" -> List.of("number");
          case "LiteralExtInstInteger" -> List.of("extinst");
          case "LiteralSpecConstantOpInteger" -> List.of("opcode");
          case "PairLiteralIntegerIdRef" -> List.of("case", "id");
          case "PairIdRefLiteralInteger" -> List.of("id", "literal");
          case "PairIdRefIdRef" -> List.of("id", "id");
          default -> List.of(kind);
        };
    forms.forEach(form -> operands.add(form + quantifier));
  }
}
