package dev.jspirv.common.extension.khr;

import static java.util.Objects.requireNonNull;

import dev.jspirv.common.Translation;
import dev.jspirv.common.TranslationOptions;
import dev.jspirv.common.hook.Emitter;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.Importer;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.common.mapping.CoreTypes;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.ConstantExpr;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.GlobalObject;
import dev.jspirv.ir.GlobalValue;
import dev.jspirv.ir.GlobalVariable;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Linkage;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.ValueMetadata;
import dev.jspirv.ir.attribute.Attribute;
import dev.jspirv.ir.attribute.AttributeKind;
import dev.jspirv.ir.attribute.AttributeList;
import dev.jspirv.ir.attribute.AttributeSet;
import dev.jspirv.ir.metadata.MdKind;
import dev.jspirv.ir.metadata.MdNode;
import dev.jspirv.ir.metadata.MdString;
import dev.jspirv.ir.metadata.Metadata;
import dev.jspirv.ir.print.IrPrinter;
import dev.jspirv.ir.type.Type;
import dev.jspirv.spirv.binary.ExtInstSet;
import dev.jspirv.spirv.binary.IntList;
import dev.jspirv.spirv.generated.AuxDataOp;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.grammar.Version;
import dev.jspirv.spirv.read.SpirvInstruction;
import dev.jspirv.spirv.read.SpirvModule;
import dev.jspirv.spirv.write.ModuleBuilder;
import dev.jspirv.spirv.write.Section;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Instruction sets that a consumer may ignore. The core skips those that it does not know, and
 * debug information has its own translation. This class carries {@code NonSemantic.AuxData}.
 *
 * <p>With {@code --spirv-preserve-auxdata} in both directions, functions and variables keep their
 * attributes, their metadata and {@code available_externally}. The records follow the functions
 * that they refer to. As the set's specification says, an attribute with arguments, such as {@code
 * memory(none)}, comes back as a string attribute of that spelling.
 */
@SpirvExtension(
    name = NonSemanticInfo.NAME,
    summary = "Instruction sets that a consumer may ignore",
    whenEnabled = true)
public final class NonSemanticInfo implements Extension {
  static final String NAME = "SPV_KHR_non_semantic_info";

  private static final int AVAILABLE_EXTERNALLY = 0;

  /** The kinds of metadata that other instructions carry. */
  private static final Set<String> NATIVE_KINDS =
      Set.of("dbg", "spirv.Decorations", "spirv.ParameterDecorations");

  private final List<Function> intrinsics = new ArrayList<>();

  @Override
  public void lower(Translation translation) {
    TranslationOptions options = translation.options();
    if (!options.preserveAuxiliaryData()) {
      return;
    }
    if (options.denies(NAME) && !options.maxVersion().isAtLeast(Version.V1_6)) {
      translation
          .problems()
          .missingExtension(NAME, "\nIt provides auxiliary data before SPIR-V 1.6.", null);
    }
    for (Function function : translation.module().functions()) {
      if (function.isIntrinsic() && isPlain(function.signature().parts())) {
        intrinsics.add(function);
      }
    }
  }

  private static boolean isPlain(List<Type> types) {
    for (Type type : types) {
      if (!(type.isVoid()
          || type.isPointer()
          || (type.isInteger() && !CoreTypes.isOddInteger(type)))) {
        return false;
      }
    }
    return true;
  }

  @Override
  public void beginModule(Emitter emitter) {
    if (emitter.translation().options().preserveAuxiliaryData()) {
      emitter.spirv().importSet(ExtInstSet.AUX_DATA);
    }
  }

  @Override
  public void endModule(Emitter emitter) {
    if (!emitter.translation().options().preserveAuxiliaryData()) {
      return;
    }
    IrModule module = emitter.translation().module();
    for (GlobalVariable variable : module.variables()) {
      describe(variable, variable.attributes(), emitter);
    }
    for (Function function : module.functions()) {
      describe(function, function.attributes().function(), emitter);
    }
    // As in llvm-spirv, an intrinsic whose calls were all expanded is still declared and described.
    for (Function intrinsic : intrinsics) {
      if (intrinsic.isErased()) {
        emitter.function(intrinsic);
        describe(intrinsic, intrinsic.attributes().function(), emitter);
      }
    }
  }

  private static void describe(GlobalObject global, AttributeSet attributes, Emitter emitter) {
    if (emitter.idOf(global) == 0) {
      return;
    }
    ModuleBuilder spirv = emitter.spirv();
    spirv.gate().setOrigin(global);
    boolean isFunction = global instanceof Function;
    for (Attribute attribute : attributes) {
      IntList operands = new IntList();
      operands.add(
          spirv.string(attribute.isString() ? attribute.key() : IrPrinter.attribute(attribute)));
      if (attribute.isString() && !attribute.value().isEmpty()) {
        operands.add(spirv.string(attribute.value()));
      }
      emit(
          isFunction ? AuxDataOp.FunctionAttribute : AuxDataOp.GlobalVariableAttribute,
          global,
          operands,
          emitter);
    }
    for (int i = 0; i < global.attachments().size(); i++) {
      if (!NATIVE_KINDS.contains(global.attachments().kind(i))) {
        emitMetadata(global, global.attachments().kind(i), global.attachments().node(i), emitter);
      }
    }
    if (isFunction && global.linkage() == Linkage.AVAILABLE_EXTERNALLY) {
      IntList linkage = new IntList();
      linkage.add(emitter.i32(AVAILABLE_EXTERNALLY));
      emit(AuxDataOp.Linkage, global, linkage, emitter);
    }
  }

  private static void emitMetadata(GlobalObject global, String kind, MdNode node, Emitter emitter) {
    if (!isFlat(node, emitter)) {
      String message =
          "!" + kind + " is left out: auxiliary data holds only strings and plain constants";
      emitter.translation().problems().warning(message, global);
      return;
    }
    IntList operands = new IntList();
    operands.add(emitter.spirv().string(kind));
    for (Metadata operand : node.operands()) {
      operands.add(
          operand instanceof MdString text
              ? emitter.spirv().string(text.value())
              : emitter.value(requireNonNull(ValueMetadata.unwrap(operand))));
    }
    AuxDataOp op =
        global instanceof Function ? AuxDataOp.FunctionMetadata : AuxDataOp.GlobalVariableMetadata;
    emit(op, global, operands, emitter);
  }

  private static boolean isFlat(MdNode node, Emitter emitter) {
    for (Metadata operand : node.operands()) {
      if (!(operand instanceof MdString) && !isWritable(ValueMetadata.unwrap(operand), emitter)) {
        return false;
      }
    }
    return node.is(MdKind.TUPLE);
  }

  /** Whether a constant can be written with no further extension. */
  private static boolean isWritable(@Nullable Value value, Emitter emitter) {
    if (value instanceof GlobalValue || value instanceof ConstantExpr) {
      return value instanceof GlobalVariable && emitter.idOf(value) != 0;
    }
    return value instanceof Constant
        && !CoreTypes.isOddInteger(value.type().scalar())
        && !CoreTypes.isOddVector(value.type());
  }

  private static void emit(AuxDataOp op, GlobalObject target, IntList operands, Emitter emitter) {
    ModuleBuilder spirv = emitter.spirv();
    spirv
        .beginExtInst(ExtInstSet.AUX_DATA, op, spirv.types().voidType())
        .add(emitter.idOf(target))
        .add(operands)
        .emit(Section.AUX_DATA);
  }

  @Override
  public void finishReading(Importer in) {
    if (!in.translation().options().preserveAuxiliaryData()) {
      return;
    }
    for (SpirvInstruction entry : in.source().globals(Op.ExtInst)) {
      if (in.source().importedSet(entry.operand(0)) == ExtInstSet.AUX_DATA
          && in.translated(entry.operand(2)) instanceof GlobalObject target) {
        AuxDataOp op = AuxDataOp.byValue(entry.operand(1));
        if (op == AuxDataOp.FunctionAttribute || op == AuxDataOp.GlobalVariableAttribute) {
          restoreAttribute(readAttribute(in.source(), entry), target);
        } else if (op == AuxDataOp.FunctionMetadata || op == AuxDataOp.GlobalVariableMetadata) {
          restoreMetadata(in, entry, target);
        } else if (op == AuxDataOp.Linkage || op == AuxDataOp.GlobalVariableLinkage) {
          restoreLinkage(in, entry, target);
        }
      }
    }
  }

  private static Attribute readAttribute(SpirvModule source, SpirvInstruction entry) {
    String key = source.string(entry.operand(3));
    if (entry.operandCount() > 4) {
      return Attribute.of(key, source.string(entry.operand(4)));
    }
    AttributeKind kind = key.isEmpty() ? null : AttributeKind.forKeyword(key);
    return kind != null && kind.shape() == AttributeKind.Shape.FLAG
        ? Attribute.of(kind)
        : Attribute.of(key, "");
  }

  /** What the module has said in its own terms stays. */
  private static void restoreAttribute(Attribute attribute, GlobalObject target) {
    AttributeSet added = AttributeSet.EMPTY.with(attribute);
    if (target instanceof GlobalVariable variable) {
      variable.setAttributes(added.with(variable.attributes()));
    } else if (target instanceof Function function && !function.isIntrinsic()) {
      AttributeList attributes = function.attributes();
      AttributeList all = attributes.withFunction(added.with(attributes.function()));
      function.setAttributes(function.module().attributes().intern(all));
    }
  }

  private static void restoreMetadata(Importer in, SpirvInstruction entry, GlobalObject target) {
    String kind = in.source().string(entry.operand(3));
    if (kind.isEmpty() || NATIVE_KINDS.contains(kind) || target.metadata(kind) != null) {
      return;
    }
    List<Metadata> operands = new ArrayList<>();
    for (int id : entry.operandsFrom(4)) {
      if (in.source().definition(id).op() == Op.String) {
        operands.add(in.module().metadata().string(in.source().string(id)));
      } else if (in.value(id) instanceof Constant constant) {
        operands.add(in.module().asMetadata(constant));
      } else {
        throw entry.error("has an operand that is neither a string nor a constant");
      }
    }
    target.setMetadata(kind, in.module().metadata().tuple(operands));
  }

  private static void restoreLinkage(Importer in, SpirvInstruction entry, GlobalObject target) {
    if (!target.isDeclaration()
        && in.integer(entry.operand(3)).unsigned() == AVAILABLE_EXTERNALLY) {
      target.setLinkage(Linkage.AVAILABLE_EXTERNALLY);
    }
  }
}
