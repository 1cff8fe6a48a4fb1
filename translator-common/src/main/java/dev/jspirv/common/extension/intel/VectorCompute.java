package dev.jspirv.common.extension.intel;

import dev.jspirv.common.TranslationOptions;
import dev.jspirv.common.extension.intel.FloatControlWord.Setting;
import dev.jspirv.common.hook.Emitter;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.Importer;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.common.mapping.AddressSpaces;
import dev.jspirv.common.mapping.CoreTypes;
import dev.jspirv.ir.Argument;
import dev.jspirv.ir.Attachments;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.GlobalValue;
import dev.jspirv.ir.GlobalVariable;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.attribute.Attribute;
import dev.jspirv.ir.attribute.AttributeList;
import dev.jspirv.ir.attribute.AttributeSet;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.VectorType;
import dev.jspirv.spirv.generated.Capability;
import dev.jspirv.spirv.generated.Decoration;
import dev.jspirv.spirv.generated.ExecutionMode;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.generated.StorageClass;
import dev.jspirv.spirv.grammar.Enumerant;
import dev.jspirv.spirv.read.Annotation;
import dev.jspirv.spirv.read.SpirvFunction;
import dev.jspirv.spirv.read.SpirvInstruction;
import dev.jspirv.spirv.write.Gate;
import dev.jspirv.spirv.write.InstructionBuilder;
import dev.jspirv.spirv.write.ModuleBuilder;
import dev.jspirv.spirv.write.Section;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The programming model of Intel's vector compiler, which ESIMD and C for Metal use.
 *
 * <p>String attributes that begin with {@code VC} become the decorations and execution modes of the
 * tables below, and a kernel's {@link FloatControlWord} becomes its floating-point modes. A {@code
 * "VCGlobalVariable"} in address space 0 is {@code Private}. Vectors may have any length, and
 * {@code target("spirv.BufferSurfaceINTEL", ACCESS)} is translated from the grammar.
 */
@SpirvExtension(
    name = VectorCompute.NAME,
    summary = "The vector compute programming model",
    attributes = {
      VectorCompute.FUNCTION,
      VectorCompute.VARIABLE,
      "VCStackCall",
      "VCSIMTCall",
      "VCCallable",
      "VCArgumentIOKind",
      "VCMediaBlockIO",
      "VCSingleElementVector",
      "VCSLMSize",
      "VCNamedBarrierCount",
      FloatControlWord.KEY
    },
    types = {SpirvExtension.ODD_VECTOR})
public final class VectorCompute implements Extension {
  static final String NAME = "SPV_INTEL_vector_compute";
  static final String FUNCTION = "VCFunction";
  static final String VARIABLE = "VCGlobalVariable";

  /** Pairs an attribute with a decoration or a mode, whose operand, if any, is the value. */
  private record Row(String key, Enumerant spirv) {
    boolean takesNumber() {
      return spirv.facts().operandCount() > 0;
    }
  }

  /** Marks what was a vector of one element, behind as many pointers as its number says. */
  private static final Row SINGLE_ELEMENT =
      new Row("VCSingleElementVector", Decoration.SingleElementVectorINTEL);

  private static final List<Row> OF_FUNCTIONS =
      List.of(
          new Row("VCStackCall", Decoration.StackCallINTEL),
          new Row(FUNCTION, Decoration.VectorComputeFunctionINTEL),
          new Row("VCSIMTCall", Decoration.SIMTCallINTEL),
          new Row("VCCallable", Decoration.VectorComputeCallableFunctionINTEL));
  private static final List<Row> OF_RESULTS = List.of(SINGLE_ELEMENT);
  private static final List<Row> OF_PARAMETERS =
      List.of(
          new Row("VCArgumentIOKind", Decoration.FuncParamIOKindINTEL),
          SINGLE_ELEMENT,
          new Row("VCMediaBlockIO", Decoration.MediaBlockIOINTEL));
  private static final List<Row> OF_VARIABLES =
      List.of(
          new Row(VARIABLE, Decoration.VectorComputeVariableINTEL),
          new Row("VCByteOffset", Decoration.GlobalVariableOffsetINTEL),
          new Row("VCVolatile", Decoration.Volatile),
          SINGLE_ELEMENT);
  private static final List<Row> OF_KERNELS =
      List.of(
          new Row("VCSLMSize", ExecutionMode.SharedLocalMemorySizeINTEL),
          new Row("VCNamedBarrierCount", ExecutionMode.NamedBarrierCountINTEL));

  private final Map<Function, FloatControlWord> floatControls = new HashMap<>();

  @Override
  public boolean hasVectorLength(int lanes, TranslationOptions options) {
    return options.allows(NAME);
  }

  @Override
  public boolean hasGlobal(GlobalValue global, TranslationOptions options) {
    return global instanceof GlobalVariable variable
        && variable.attributes().has(VARIABLE)
        && options.allows(NAME);
  }

  @Override
  public int emitType(Type type, Emitter emitter) {
    Gate gate = emitter.spirv().gate();
    if (!(type instanceof VectorType vector)
        || vector.isScalable()
        || !CoreTypes.isOddVector(type)
        || !gate.allows(NAME)) {
      return 0;
    }
    gate.require(Capability.VectorAnyINTEL);
    if (vector.element().bits() == 0) {
      gate.require(Capability.MaskedGatherScatterINTEL);
    }
    return emitter.spirv().types().vector(emitter.type(vector.element()), vector.length());
  }

  @Override
  public @Nullable StorageClass storageClassOf(GlobalVariable variable, Emitter emitter) {
    boolean isPrivate =
        variable.addressSpace() == AddressSpaces.PRIVATE
            && hasGlobal(variable, emitter.translation().options());
    if (!isPrivate) {
      return null;
    }
    // Otherwise the storage class would make the module a shader.
    emitter.spirv().gate().require(Capability.VectorComputeINTEL);
    return StorageClass.Private;
  }

  @Override
  public void afterVariable(GlobalVariable variable, int id, Emitter emitter) {
    if (variable.attributes().has(VARIABLE)) {
      write(OF_VARIABLES, variable.attributes(), variable, emitter);
    }
  }

  @Override
  public void afterFunction(Function function, int id, Emitter emitter) {
    write(OF_FUNCTIONS, function.attributes().function(), function, emitter);
    write(OF_RESULTS, function.attributes().result(), function, emitter);
    for (Argument argument : function.arguments()) {
      write(OF_PARAMETERS, argument.attributes(), argument, emitter);
    }
  }

  @Override
  public void afterEntryPoint(Function kernel, int id, Emitter emitter) {
    write(OF_KERNELS, kernel.attributes().function(), kernel, emitter);
    ModuleBuilder spirv = emitter.spirv();
    if (!spirv.gate().allows(NAME)) {
      return;
    }
    for (int width : FloatControlWord.WIDTHS) {
      for (Setting setting : FloatControlWord.inForce(kernel, width)) {
        if (spirv.gate().allows(setting.mode())) {
          spirv
              .begin(Op.ExecutionMode)
              .add(id)
              .add(setting.mode())
              .add(width)
              .intern(Section.EXECUTION_MODES);
        }
      }
    }
  }

  private static void write(
      List<Row> rows, AttributeSet attributes, Value holder, Emitter emitter) {
    ModuleBuilder spirv = emitter.spirv();
    for (Row row : rows) {
      if (!attributes.has(row.key())) {
        continue;
      } else if (!spirv.gate().allows(NAME)) {
        String message = "vector compute attributes are left out: they need --spirv-ext=+" + NAME;
        emitter.translation().problems().warning(message, holder);
        return;
      }
      boolean isMode = row.spirv() instanceof ExecutionMode;
      int number = row.takesNumber() ? NumberAttributes.parse(attributes, row.key(), holder) : 0;
      InstructionBuilder instruction =
          spirv
              .begin(isMode ? Op.ExecutionMode : Op.Decorate)
              .add(emitter.idOf(holder))
              .add(row.spirv());
      if (number != 0 || row.spirv().facts().requiredOperands() > 0) {
        instruction.add(number);
      }
      instruction.intern(isMode ? Section.EXECUTION_MODES : Section.DECORATIONS);
    }
  }

  @Override
  public void readDecorations(Importer in, List<Annotation> decorations, Value value) {
    if (value instanceof GlobalVariable variable) {
      AttributeSet attributes = read(OF_VARIABLES, decorations, variable.attributes());
      if (attributes.has(VARIABLE)) {
        variable.setAttributes(attributes);
      }
    } else if (value instanceof Function function) {
      AttributeList all = function.attributes();
      NumberAttributes.set(
          function,
          all.withFunction(read(OF_FUNCTIONS, decorations, all.function()))
              .withResult(read(OF_RESULTS, decorations, all.result())));
    } else if (value instanceof Argument argument) {
      AttributeSet attributes = read(OF_PARAMETERS, decorations, argument.attributes());
      Function function = argument.function();
      NumberAttributes.set(
          function, function.attributes().withParameter(argument.position(), attributes));
    }
  }

  private static AttributeSet read(
      List<Row> rows, List<Annotation> decorations, AttributeSet base) {
    AttributeSet attributes = base;
    for (Annotation decoration : decorations) {
      for (Row row : rows) {
        if (row.spirv().value() == decoration.value()) {
          int number = decoration.operandCount() > 0 ? decoration.operand(0) : 0;
          attributes =
              attributes.with(
                  Attribute.of(
                      row.key(), row.takesNumber() ? Integer.toUnsignedString(number) : ""));
        }
      }
    }
    return attributes;
  }

  /** OpenCL's descriptions of arguments do not apply to a kernel of this model. */
  @Override
  public void readFunction(Importer in, SpirvFunction source, Function function) {
    Attachments attachments = function.attachments();
    for (int i = 0; i < attachments.size() && function.attributes().function().has(FUNCTION); i++) {
      if (attachments.kind(i).startsWith("kernel_arg_")) {
        function.setMetadata(attachments.kind(i), null);
      }
    }
  }

  @Override
  public boolean readExecutionMode(Importer in, SpirvInstruction mode, Function kernel) {
    for (Row row : OF_KERNELS) {
      if (row.spirv().value() == mode.operand(1)) {
        NumberAttributes.add(kernel, row.key(), Integer.toUnsignedString(mode.operand(2)));
        return true;
      }
    }
    AttributeSet attributes = kernel.attributes().function();
    if (!attributes.has(FUNCTION) && !attributes.has(FloatControlWord.KEY)) {
      return false;
    }
    for (Setting setting : FloatControlWord.settingsFor(mode.operandOr(2, 0))) {
      if (setting.mode().value() == mode.operand(1)) {
        return floatControls.computeIfAbsent(kernel, FloatControlWord::new).apply(setting);
      }
    }
    return false;
  }
}
