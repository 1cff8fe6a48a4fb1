package dev.jspirv.reader;

import dev.jspirv.common.mapping.AddressSpaces;
import dev.jspirv.common.mapping.MetadataLiterals;
import dev.jspirv.ir.Argument;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.attribute.AttributeKind;
import dev.jspirv.ir.attribute.AttributeSet;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.metadata.Metadata;
import dev.jspirv.ir.metadata.MetadataTable;
import dev.jspirv.ir.type.PointerType;
import dev.jspirv.spirv.generated.AccessQualifier;
import dev.jspirv.spirv.generated.Decoration;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.read.Annotation;
import dev.jspirv.spirv.read.SpirvFunction;
import dev.jspirv.spirv.read.SpirvInstruction;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;

/** Describes a function's arguments in the metadata that OpenCL runtimes read. */
final class KernelArguments {
  private static final String TYPE = "kernel_arg_type";
  private static final String QUALIFIERS = "kernel_arg_type_qual";

  private final ModuleReader in;
  private final IrModule module;

  /** The module's strings, among which a writer may have kept the source's spellings. */
  private final SortedSet<String> preserved = new TreeSet<>();

  KernelArguments(ModuleReader in) {
    this.in = in;
    module = in.module;
    if (in.options().preserveKernelArgumentTypes()) {
      for (SpirvInstruction string : in.source.globals(Op.String)) {
        preserved.add(string.string(0));
      }
    }
  }

  void describe(SpirvFunction source, Function function) {
    if (function.isKernel()) {
      describeKernel(in.functions.describedParameters(source), function);
    }
  }

  void listDecorations(SpirvFunction source, Function function) {
    if (!function.isKernel() && !in.decorations.keepsAll()) {
      return;
    }
    List<SpirvInstruction> parameters = in.functions.describedParameters(source);
    List<MdNode> lists = new ArrayList<>();
    boolean isDecorated = false;
    for (SpirvInstruction parameter : parameters) {
      List<Annotation> decorations = decorations(parameter);
      isDecorated |= !decorations.isEmpty();
      lists.add(in.decorations.toMetadata(decorations));
    }
    if (isDecorated || function.metadata(TYPE) != null) {
      attach(function, "spirv.ParameterDecorations", lists);
    }
  }

  /** Only a variable may be {@code Constant}. Old producers said it of parameters, to no effect. */
  private List<Annotation> decorations(SpirvInstruction parameter) {
    List<Annotation> valid = new ArrayList<>();
    for (Annotation decoration : in.source.annotations().of(parameter.result())) {
      if (decoration.value() != Decoration.Constant.value()) {
        valid.add(decoration);
      }
    }
    return valid;
  }

  private void describeKernel(List<SpirvInstruction> parameters, Function kernel) {
    MetadataTable metadata = module.metadata();
    List<Metadata> spaces = new ArrayList<>();
    List<Metadata> access = new ArrayList<>();
    List<Metadata> types = new ArrayList<>();
    List<Metadata> qualifiers = new ArrayList<>();
    List<Metadata> names = new ArrayList<>();
    for (Argument argument : kernel.arguments()) {
      SpirvInstruction parameter = parameters.get(argument.position());
      SpirvInstruction type = in.source.definition(parameter.resultType());
      spaces.add(MetadataLiterals.i32(module, addressSpace(argument, type)));
      access.add(metadata.string(access(type)));
      types.add(metadata.string(typeName(argument, type)));
      qualifiers.add(metadata.string(qualifiers(argument, parameter, type)));
      names.add(metadata.string(in.source.name(parameter.result())));
    }
    attach(kernel, "kernel_arg_addr_space", spaces);
    attach(kernel, "kernel_arg_access_qual", access);
    attach(kernel, TYPE, preservedOr(TYPE, kernel, types));
    attach(kernel, QUALIFIERS, preservedOr(QUALIFIERS, kernel, qualifiers));
    attach(kernel, "kernel_arg_base_type", types);
    if (in.options().kernelArgumentNames()) {
      attach(kernel, "kernel_arg_name", names);
    }
  }

  private void attach(Function function, String kind, List<? extends Metadata> operands) {
    function.setMetadata(kind, module.metadata().tuple(operands));
  }

  private static int addressSpace(Argument argument, SpirvInstruction type) {
    if (argument.type() instanceof PointerType pointer) {
      return pointer.addressSpace();
    }
    boolean isMemoryObject = type.op() == Op.TypeImage || type.op() == Op.TypePipe;
    return isMemoryObject ? AddressSpaces.GLOBAL : AddressSpaces.PRIVATE;
  }

  private static String access(SpirvInstruction type) {
    int access =
        switch (type.op()) {
          case TypeImage -> type.operandOr(7, AccessQualifier.ReadOnly.value());
          case TypePipe -> type.operand(0);
          default -> -1;
        };
    return switch (access) {
      case 0 -> "read_only";
      case 1 -> "write_only";
      case 2 -> "read_write";
      default -> "none";
    };
  }

  private String typeName(Argument argument, SpirvInstruction type) {
    AttributeSet attributes = argument.attributes();
    boolean isByValue = attributes.has(AttributeKind.BY_VAL) && type.op() == Op.TypePointer;
    int id = isByValue ? type.operand(1) : type.result();
    return OpenClTypeNames.of(in, id, attributes.has(AttributeKind.ZERO_EXT));
  }

  private String qualifiers(Argument argument, SpirvInstruction parameter, SpirvInstruction type) {
    List<String> words = new ArrayList<>();
    if (in.source.annotations().has(parameter.result(), Decoration.Volatile)) {
      words.add("volatile");
    }
    if (argument.attributes().has(AttributeKind.NO_ALIAS)) {
      words.add("restrict");
    }
    if (type.op() == Op.TypePipe) {
      words.add("pipe");
    }
    return String.join(" ", words);
  }

  /** The spellings in the string {@code KIND.KERNEL.first,second,}, if the module has one. */
  private List<Metadata> preservedOr(String kind, Function kernel, List<Metadata> derived) {
    String prefix = kind + "." + kernel.symbol() + ".";
    SortedSet<String> candidates = preserved.tailSet(prefix);
    if (candidates.isEmpty() || !candidates.first().startsWith(prefix)) {
      return derived;
    }
    List<Metadata> spellings = split(candidates.first().substring(prefix.length()));
    return spellings.size() == derived.size() ? spellings : derived;
  }

  /** Splits after each comma that is not among the arguments of a template or function. */
  private List<Metadata> split(String list) {
    List<Metadata> parts = new ArrayList<>();
    int depth = 0;
    int start = 0;
    for (int i = 0; i < list.length(); i++) {
      char c = list.charAt(i);
      depth += c == '<' || c == '(' ? 1 : c == '>' || c == ')' ? -1 : 0;
      if (c == ',' && depth == 0) {
        parts.add(module.metadata().string(list.substring(start, i)));
        start = i + 1;
      }
    }
    return parts;
  }
}
