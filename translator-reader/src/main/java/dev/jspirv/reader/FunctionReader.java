package dev.jspirv.reader;

import dev.jspirv.common.hook.MappingRows;
import dev.jspirv.common.mapping.AddressSpaces;
import dev.jspirv.common.mapping.FunctionHint;
import dev.jspirv.common.mapping.Linkages;
import dev.jspirv.ir.Argument;
import dev.jspirv.ir.CallingConvention;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.attribute.Attribute;
import dev.jspirv.ir.attribute.AttributeKind;
import dev.jspirv.ir.attribute.AttributeList;
import dev.jspirv.ir.attribute.AttributeSet;
import dev.jspirv.ir.intrinsic.IntrinsicSignature;
import dev.jspirv.ir.type.FunctionType;
import dev.jspirv.spirv.generated.Decoration;
import dev.jspirv.spirv.generated.LinkageType;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.read.SpirvFunction;
import dev.jspirv.spirv.read.SpirvInstruction;
import dev.jspirv.spirv.read.SpirvModule;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Declares functions and schedules their bodies. A function is declared on its first use, and its
 * body is read before that of its user goes on.
 */
final class FunctionReader {
  private final ModuleReader in;
  private final SpirvModule source;
  private final List<FunctionHint> hints;
  private final Map<Integer, SpirvFunction> sources = new HashMap<>();
  private final Map<Integer, Function> declared = new HashMap<>();
  private final BitSet used = new BitSet();
  private final BitSet addressTaken = new BitSet();

  /** The bodies that have been begun, each waiting for the one above it. */
  private final ArrayList<BodyReader> unfinished = new ArrayList<>();

  final KernelCalls kernelCalls;
  final IntrinsicStandIns standIns;

  FunctionReader(ModuleReader in) {
    this.in = in;
    source = in.source;
    hints = MappingRows.allFunctionHints(in.extensions);
    kernelCalls = new KernelCalls(in.module);
    standIns = new IntrinsicStandIns(in);
    for (SpirvFunction function : source.functions()) {
      sources.put(function.id(), function);
    }
    if (in.options().functionPointerAddressSpace()) {
      for (SpirvInstruction pointer : source.globals(Op.ConstantFunctionPointerINTEL)) {
        addressTaken.set(source.operandDefinition(pointer, 0).result());
      }
    }
  }

  void readAll() {
    readUnfinished();
    for (SpirvFunction function : source.functions()) {
      if (function.isDeclaration() || standIns.intrinsic(function.id()) == null) {
        get(function.id());
        readUnfinished();
      }
    }
  }

  private void readUnfinished() {
    while (!unfinished.isEmpty()) {
      BodyReader body = unfinished.get(unfinished.size() - 1);
      in.setBody(body);
      in.setBuilder(body.builder());
      if (body.readUntilInterrupted()) {
        unfinished.remove(unfinished.size() - 1);
        body.finish();
      }
    }
    in.setBody(null);
  }

  /** Grows when a body uses a function that must be read before it goes on. */
  int unfinishedCount() {
    return unfinished.size();
  }

  /** The function of an id, which is thereby kept in the module. */
  Function use(int id) {
    Function function = get(id);
    keep(function);
    return function;
  }

  void keep(Function function) {
    used.set(function.index());
  }

  @Nullable Function declared(int id) {
    return declared.get(in.symbols.canonical(id));
  }

  SpirvFunction source(int id) {
    SpirvFunction function = sources.get(in.symbols.canonical(id));
    if (function == null) {
      throw source.definition(id).error("is used where a function is needed");
    }
    return function;
  }

  private Function get(int id) {
    Function function = declared(id);
    return function != null ? function : declare(source(id));
  }

  /** The type that an {@code OpFunction} states. */
  FunctionType signature(int id) {
    SpirvInstruction header = source.definition(id, Op.Function);
    if (in.type(header.operand(1)) instanceof FunctionType signature
        && signature.result().equals(in.resultType(header))) {
      return signature;
    }
    throw header.error("needs a function type that returns its result type");
  }

  private Function declare(SpirvFunction spirv) {
    int id = spirv.id();
    SpirvInstruction header = spirv.header();
    FunctionType signature = signature(id);
    int addressSpace = addressTaken.get(id) ? in.types.codeAddressSpace() : AddressSpaces.PRIVATE;
    Function function = in.module.addFunction(name(spirv), signature, addressSpace);
    declared.put(id, function);
    function.setSourceOffset(header.offset());
    boolean isKernel = !in.symbols.entryNames(id).isEmpty();
    LinkageType linkage = isKernel ? LinkageType.Export : in.symbols.linkageType(id);
    if (spirv.isDeclaration() && isKernel) {
      throw header.error("is an entry point, but has no body");
    } else if (!spirv.isDeclaration()) {
      function.setLinkage(Linkages.toLlvm(linkage, false, true));
      unfinished.add(new BodyReader(in, spirv, function));
    }
    List<SpirvInstruction> parameters = bindParameters(spirv, function);
    if (function.isIntrinsic()) {
      IntrinsicSignature intrinsic = IntrinsicSignature.forName(function.symbol());
      function.setAttributes(
          intrinsic == null ? AttributeList.EMPTY : intrinsic.attributes(signature));
    } else {
      function.setCallingConvention(
          isKernel ? CallingConvention.SPIR_KERNEL : CallingConvention.SPIR_FUNC);
      function.setAttributes(attributes(header, parameters));
    }
    in.decorations.applyToGlobal(id, function);
    for (Argument argument : function.arguments()) {
      in.decorations.offer(parameters.get(argument.position()).result(), argument);
    }
    return function;
  }

  /** LLVM keeps the prefix {@code llvm.} for declarations of intrinsics. */
  private @Nullable String name(SpirvFunction function) {
    String name = in.symbols.claimName(function.id());
    return name != null && name.startsWith("llvm.") && !function.isDeclaration()
        ? name.replace('.', '_')
        : name;
  }

  /** The parameters that describe a function's arguments. A kernel's wrapper may know more. */
  List<SpirvInstruction> describedParameters(SpirvFunction function) {
    List<SpirvInstruction> parameters = parameters(function);
    SpirvFunction wrapper = sources.getOrDefault(in.symbols.wrapperOf(function.id()), function);
    List<SpirvInstruction> outer = wrapper.equals(function) ? List.of() : parameters(wrapper);
    for (int i = 0; i < Math.min(outer.size(), parameters.size()); i++) {
      int id = outer.get(i).result();
      int own = parameters.get(i).result();
      if (source.annotations().of(id).size() >= source.annotations().of(own).size()
          && outer.get(i).resultType() == parameters.get(i).resultType()) {
        parameters.set(i, outer.get(i));
      }
    }
    return parameters;
  }

  private static List<SpirvInstruction> parameters(SpirvFunction function) {
    List<SpirvInstruction> parameters = new ArrayList<>();
    for (SpirvInstruction parameter : function.parameters()) {
      if (parameter.op() == Op.FunctionParameter) {
        parameters.add(parameter);
      }
    }
    return parameters;
  }

  private List<SpirvInstruction> bindParameters(SpirvFunction spirv, Function function) {
    List<SpirvInstruction> parameters = parameters(spirv);
    if (parameters.size() != function.arguments().size()) {
      throw spirv.header().error("does not have the parameters of its function type");
    }
    List<SpirvInstruction> described = describedParameters(spirv);
    for (Argument argument : function.arguments()) {
      SpirvInstruction parameter = parameters.get(argument.position());
      if (!spirv.isDeclaration()) {
        String name = source.name(described.get(argument.position()).result());
        function.nameUniquely(argument, name.isEmpty() ? source.name(parameter.result()) : name);
      }
      in.define(parameter, argument);
    }
    return described;
  }

  private AttributeList attributes(SpirvInstruction header, List<SpirvInstruction> parameters) {
    AttributeSet own = AttributeSet.of(AttributeKind.NO_UNWIND);
    if (source.annotations().has(header.result(), Decoration.ReferencedIndirectlyINTEL)) {
      own = own.with(Attribute.of("referenced-indirectly", ""));
    }
    AttributeReader reader = new AttributeReader(in);
    List<AttributeSet> each = new ArrayList<>(parameters.size());
    for (SpirvInstruction parameter : parameters) {
      each.add(reader.ofParameter(parameter));
    }
    own = FunctionHint.decode(hints, header.operand(0), own);
    return in.module.attributes().intern(AttributeList.of(own, reader.ofResult(header), each));
  }

  /** Drops the imports and internal functions that nothing refers to, and mends kernel calls. */
  void finish() {
    for (SpirvFunction spirv : source.functions()) {
      Function function = declared.get(spirv.id());
      if (function != null
          && !used.get(function.index())
          && (function.isDeclaration() || function.hasLocalLinkage())) {
        function.erase();
      }
    }
    kernelCalls.redirect();
  }
}
