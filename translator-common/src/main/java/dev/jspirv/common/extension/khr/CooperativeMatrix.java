package dev.jspirv.common.extension.khr;

import dev.jspirv.common.builtin.BuiltinFamily;
import dev.jspirv.common.builtin.BuiltinTable;
import dev.jspirv.common.builtin.Spelling;
import dev.jspirv.common.builtin.SpirvCalls;
import dev.jspirv.common.extension.numeric.CheckedInstructions;
import dev.jspirv.common.extension.numeric.Matrices;
import dev.jspirv.common.extension.numeric.Shape;
import dev.jspirv.common.hook.Emitter;
import dev.jspirv.common.hook.Extension;
import dev.jspirv.common.hook.Importer;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.common.mangle.CType;
import dev.jspirv.common.mangle.Mangler;
import dev.jspirv.common.mangle.TypeBridge;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.type.PointerType;
import dev.jspirv.ir.type.TargetType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypeTable;
import dev.jspirv.ir.type.TypedPointerType;
import dev.jspirv.spirv.generated.CooperativeMatrixUse;
import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.generated.Scope;
import dev.jspirv.spirv.read.SpirvInstruction;
import dev.jspirv.spirv.write.InstructionBuilder;
import dev.jspirv.spirv.write.ModuleBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Matrices that the work-items of a scope hold together, as {@code
 * target("spirv.CooperativeMatrixKHR", component, scope, rows, columns, use)}.
 *
 * <p>Everything done to one is a {@code __spirv_*} call, arithmetic and conversions included.
 * {@code __spirv_CooperativeMatrixLengthKHR} takes a value where the instruction takes its type,
 * and {@code __spirv_AccessChain(pointer, index)} gives the address of a component.
 */
@SpirvExtension(
    name = CooperativeMatrix.NAME,
    summary = "Matrices that a scope of invocations shares",
    types = {Matrices.TYPE})
public final class CooperativeMatrix implements Extension {
  static final String NAME = "SPV_KHR_cooperative_matrix";
  private static final int SCOPE = 0;
  private static final int USE = 3;

  @Override
  public BuiltinFamily builtins() {
    BuiltinTable table = new BuiltinTable();
    table.spell(Spelling.of().withResult().convergent(), Op.CooperativeMatrixLoadKHR);
    table.spell(
        Spelling.of().convergent(), Op.CooperativeMatrixStoreKHR, Op.CooperativeMatrixMulAddKHR);
    return table;
  }

  @Override
  public int emitType(Type type, Emitter emitter) {
    String fault =
        type instanceof TargetType matrix && matrix.name().equals(Matrices.TYPE)
            ? fault(matrix)
            : null;
    if (fault != null) {
      throw new IrException(
          CheckedInstructions.message(Op.TypeCooperativeMatrixKHR, fault), emitter.culprit());
    }
    return 0;
  }

  private static @Nullable String fault(TargetType matrix) {
    List<Integer> parameters = matrix.integerParameters();
    if (matrix.typeParameters().size() != 1 || parameters.size() != USE + 1) {
      return "Its parameters must be a component type, a scope, rows, columns and a use";
    } else if (!Shape.of(matrix.typeParameters().get(0)).isNumeric()
        || matrix.typeParameters().get(0).isVector()) {
      return "Component Type must be a scalar of integer or floating-point type";
    } else if (Integer.compareUnsigned(parameters.get(SCOPE), Scope.Invocation.value()) > 0) {
      return "Unsupported Scope parameter";
    } else if (CooperativeMatrixUse.byValue(parameters.get(USE)) == null) {
      return "Incorrect Use parameter, should be MatrixA, MatrixB or Accumulator";
    }
    return null;
  }

  @Override
  public boolean emitInstruction(Instruction instruction, Emitter emitter) {
    if (!(instruction instanceof Call call && emitter.builtinOf(call) instanceof Op op)) {
      return false;
    }
    return switch (op) {
      case CooperativeMatrixLengthKHR -> emitLength(call, emitter);
      case AccessChain, UntypedAccessChainKHR ->
          emitComponent(call, Op.AccessChain, Op.UntypedAccessChainKHR, emitter);
      case InBoundsAccessChain, UntypedInBoundsAccessChainKHR ->
          emitComponent(call, Op.InBoundsAccessChain, Op.UntypedInBoundsAccessChainKHR, emitter);
      default -> false;
    };
  }

  private static boolean emitLength(Call call, Emitter emitter) {
    Op op = Op.CooperativeMatrixLengthKHR;
    if (call.argumentCount() != 1
        || Matrices.component(call.argument(0).type()) == null
        || !call.type().isInteger(32)) {
      throw new IrException(
          CheckedInstructions.message(
              op, "It must take a cooperative matrix and return a 32-bit integer"),
          call);
    }
    emitter.finish(emitter.begin(op, call).add(emitter.type(call.argument(0).type())), call);
    return true;
  }

  /** Writes the address of one of the work-item's components, whichever pointers are in use. */
  private static boolean emitComponent(Call call, Op typed, Op untyped, Emitter emitter) {
    if (call.argumentCount() != 2
        || !(emitter.typeOf(call.argument(0)) instanceof TypedPointerType base)
        || !call.type().equals(call.argument(0).type())) {
      return false;
    }
    Type matrix = firstMember(base.pointee());
    Type component = Matrices.component(matrix);
    if (component == null) {
      return false;
    }
    ModuleBuilder spirv = emitter.spirv();
    TypeTable types = emitter.translation().module().types();
    int pointer = emitter.value(call.argument(0), types.typedPointer(matrix, base.addressSpace()));
    int type = emitter.type(types.typedPointer(component, base.addressSpace()));
    InstructionBuilder chain =
        spirv.op(spirv.definition(type)) == Op.TypePointer
            ? spirv.begin(typed, type)
            : spirv.begin(untyped, type).add(emitter.type(matrix));
    chain.add(pointer).add(emitter.value(call.argument(1)));
    if (type == emitter.type(emitter.typeOf(call))) {
      emitter.finish(chain, call);
    } else {
      int address = chain.emit(emitter.block());
      emitter.finish(emitter.begin(Op.Bitcast, call).add(address), call);
    }
    return true;
  }

  /** An opaque pointer to a class that wraps a matrix is a pointer to the matrix as well. */
  private static Type firstMember(Type type) {
    Type first = type;
    while (first.isAggregate() && first.memberCount() > 0) {
      first = first.member(0);
    }
    return first;
  }

  @Override
  public List<Op> readOpcodes() {
    return List.of(Op.UntypedAccessChainKHR, Op.UntypedInBoundsAccessChainKHR);
  }

  /** The name of the call, and not an argument, says what the untyped base points to. */
  @Override
  public boolean readInstruction(Importer in, SpirvInstruction chain) {
    Type matrix = in.type(chain.operand(0));
    if (chain.operandCount() != 3 || Matrices.component(matrix) == null) {
      return false;
    }
    Value base = in.value(chain.operand(1));
    Value index = in.value(chain.operand(2));
    if (!(base.type() instanceof PointerType pointer) || !index.type().isInteger()) {
      throw chain.error("must have a pointer and an integer index");
    }
    Type described = in.module().types().typedPointer(matrix, pointer.addressSpace());
    List<CType> parameters =
        List.of(TypeBridge.FRIENDLY.toC(described), TypeBridge.FRIENDLY.toC(index.type()));
    String symbol = Mangler.mangle(SpirvCalls.baseName(chain.op()), parameters);
    in.define(chain, in.callExternal(symbol, in.type(chain.resultType()), base, index));
    return true;
  }
}
