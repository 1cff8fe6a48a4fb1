package dev.jspirv.reader;

import dev.jspirv.common.mapping.AddressSpaces;
import dev.jspirv.ir.Alloca;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.ConstantTable;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.GlobalObject;
import dev.jspirv.ir.GlobalVariable;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Linkage;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Phi;
import dev.jspirv.ir.UnnamedAddress;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.intrinsic.Intrinsic;
import dev.jspirv.ir.type.StructType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.spirv.generated.Decoration;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.read.Annotation;
import dev.jspirv.spirv.read.SpirvInstruction;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Turns {@code UserSemantic}, and what extensions spell as text, into LLVM's annotations. */
final class AnnotationReader {
  private static final String METADATA_SECTION = "llvm.metadata";

  private final ModuleReader in;
  private final IrModule module;
  private final Map<String, Constant> sharedTexts = new HashMap<>();
  private final List<Constant> globalAnnotations = new ArrayList<>();

  AnnotationReader(ModuleReader in) {
    this.in = in;
    module = in.module;
  }

  private List<String> texts(List<Annotation> decorations) {
    List<String> texts = new ArrayList<>(0);
    for (int i = 0; i < in.extensions.size() && !decorations.isEmpty(); i++) {
      in.extensions.get(i).readAnnotations(in, decorations, texts);
    }
    for (int i = 0; i < decorations.size(); i++) {
      if (decorations.get(i).value() == Decoration.UserSemantic.value()) {
        texts.add(decorations.get(i).string(0));
      }
    }
    return texts;
  }

  /** Annotates an instruction, and returns what its users are to use. */
  Value annotate(List<Annotation> decorations, Instruction instruction) {
    Value value = instruction;
    Type type = instruction.type();
    if (instruction instanceof Phi || !(type.isPointer() || type.isInteger())) {
      return value;
    }
    List<String> texts = texts(decorations);
    for (int i = 0; i < texts.size(); i++) {
      String text = texts.get(i);
      if (LifetimeReader.base(instruction) instanceof Alloca) {
        call(Intrinsic.VAR_ANNOTATION, instruction, text);
      } else {
        value =
            call(type.isPointer() ? Intrinsic.PTR_ANNOTATION : Intrinsic.ANNOTATION, value, text);
      }
    }
    return value;
  }

  /** Annotates the fields of a local variable whose struct type has decorated members. */
  void annotateMembers(SpirvInstruction variable, Alloca memory) {
    if (!(memory.allocatedType() instanceof StructType struct)) {
      return;
    }
    int type =
        variable.op() == Op.Variable
            ? in.source.definition(variable.resultType()).operand(1)
            : variable.operand(1);
    Map<Integer, List<Annotation>> members = new TreeMap<>();
    for (Annotation decoration : in.source.annotations().ofMembers(type)) {
      if (decoration.member() >= struct.memberCount()) {
        throw decoration.instruction().error("names a member that its structure lacks");
      }
      members.computeIfAbsent(decoration.member(), member -> new ArrayList<>()).add(decoration);
    }
    for (Map.Entry<Integer, List<Annotation>> member : members.entrySet()) {
      Value field = null;
      for (String text : texts(member.getValue())) {
        field = field != null ? field : field(memory, member.getKey());
        field = call(Intrinsic.PTR_ANNOTATION, field, text);
      }
    }
  }

  private Value field(Alloca struct, int member) {
    ConstantTable constants = module.constants();
    Value[] operands = {struct, constants.i32(0), constants.i32(member)};
    return in.builder().getElementPtr(struct.allocatedType(), MemoryReader.IN_BOUNDS, operands);
  }

  Call passThrough(Value value, String text) {
    boolean isPointer = value.type().isPointer();
    return call(isPointer ? Intrinsic.PTR_ANNOTATION : Intrinsic.ANNOTATION, value, newText(text));
  }

  private Call call(Intrinsic intrinsic, Value value, String text) {
    return call(intrinsic, value, sharedText(text));
  }

  private Call call(Intrinsic intrinsic, Value value, Constant text) {
    Function callee = intrinsic.declare(module, value.type(), pointer());
    Value[] arguments = entry(value, text);
    return in.builder().call(callee, Arrays.copyOf(arguments, callee.arguments().size()));
  }

  /** What is annotated, the text, and no file, line or arguments. */
  private Value[] entry(Value annotated, Constant text) {
    Constant nowhere = module.constants().poison(pointer());
    Constant noLine = module.constants().poison(module.types().i32());
    return new Value[] {annotated, text, nowhere, noLine, nowhere};
  }

  private Type pointer() {
    return module.types().pointer(AddressSpaces.PRIVATE);
  }

  private Constant sharedText(String text) {
    Constant known = sharedTexts.get(text);
    if (known == null) {
      GlobalVariable global = newText(text);
      global.setAlignment(1);
      sharedTexts.put(text, global);
      return global;
    }
    return known;
  }

  private GlobalVariable newText(String text) {
    Constant bytes = module.constants().string(text + '\0');
    GlobalVariable global = module.addVariable(null, bytes.type(), AddressSpaces.PRIVATE);
    global.setInitializer(bytes);
    global.setLinkage(Linkage.PRIVATE);
    global.setConstant(true);
    global.setUnnamedAddress(UnnamedAddress.GLOBAL);
    return global;
  }

  void annotate(List<Annotation> decorations, GlobalObject global) {
    for (String text : texts(decorations)) {
      if (global instanceof Function function) {
        in.functions.keep(function);
      }
      GlobalVariable bytes = newText(text);
      bytes.setSection(METADATA_SECTION);
      Constant address =
          global.type().equals(pointer())
              ? global
              : module.constants().cast(Opcode.ADDR_SPACE_CAST, global, pointer());
      Value[] fields = entry(address, bytes);
      globalAnnotations.add(
          AppendingArrays.entry(module, Arrays.copyOf(fields, fields.length, Constant[].class)));
    }
  }

  void finish() {
    if (!globalAnnotations.isEmpty()) {
      AppendingArrays.add(module, "llvm.global.annotations", globalAnnotations)
          .setSection(METADATA_SECTION);
    }
  }
}
