package dev.jspirv.writer.legalize;

import dev.jspirv.common.mapping.AddressSpaces;
import dev.jspirv.common.mapping.CoreTypes;
import dev.jspirv.ir.Alloca;
import dev.jspirv.ir.Argument;
import dev.jspirv.ir.BasicBlock;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.GetElementPtr;
import dev.jspirv.ir.GlobalValue;
import dev.jspirv.ir.GlobalVariable;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.MemoryAccess;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.ValueKind;
import dev.jspirv.ir.analysis.Users;
import dev.jspirv.ir.type.Type;
import org.jspecify.annotations.Nullable;

/** Keeps a boolean in memory as a byte, and a vector of them as the bits of an integer. */
final class BooleanMemory extends StorageTypes {
  /** The most members that one load or store may have to convert. */
  private static final int MAX_MEMBERS = 1 << 16;

  private int budget;
  private @Nullable Users users;

  private BooleanMemory(IrModule module) {
    super(module);
  }

  static void run(IrModule module) {
    BooleanMemory booleans = new BooleanMemory(module);
    if (booleans.isLayoutVisible()) {
      MemoryRetyping.run(booleans);
      for (Function function : module.functions()) {
        for (BasicBlock block : function) {
          for (Instruction at : block) {
            booleans.rewrite(at);
          }
        }
      }
    }
  }

  /**
   * A module stays as it is if its only booleans in memory are flags in allocas of their own, and
   * results that it hands to another module.
   */
  private boolean isLayoutVisible() {
    boolean hasIdleFlag = false;
    boolean mayHoldAddress = false;
    for (GlobalVariable variable : module.variables()) {
      if (isIdleFlag(variable)) {
        hasIdleFlag = true;
      } else if (changes(variable.valueType()) && !Builtins.isBuiltin(variable)) {
        return true;
      }
      Constant content = variable.initializer();
      mayHoldAddress |=
          content != null && (content instanceof GlobalValue || content.operandCount() > 0);
    }
    if (hasIdleFlag && mayHoldAddress) {
      return true;
    }
    for (Function function : module.functions()) {
      for (BasicBlock block = function.firstBlock(); block != null; block = block.next()) {
        for (Instruction at = block.first(); at != null; at = at.next()) {
          if (showsLayout(at)) {
            return true;
          }
        }
      }
    }
    return false;
  }

  /** Whether a variable is one boolean that the module only describes to its consumer. */
  private boolean isIdleFlag(GlobalVariable variable) {
    return variable.valueType().isInteger(1)
        && variable.metadata("spirv.Decorations") != null
        && users().of(variable).isEmpty();
  }

  private Users users() {
    if (users == null) {
      users = new Users(module);
    }
    return users;
  }

  private boolean showsLayout(Instruction at) {
    return switch (at.opcode()) {
      case LOAD, STORE ->
          convertsValue((MemoryAccess) at)
              && !(((MemoryAccess) at).pointer() instanceof Alloca flag
                  && flag.allocatedType().isInteger(1))
              && !storesResult((MemoryAccess) at);
      case ALLOCA ->
          changes(((Alloca) at).allocatedType()) && !((Alloca) at).allocatedType().isInteger(1);
      case GET_ELEMENT_PTR -> changes(((GetElementPtr) at).sourceType());
      default -> false;
    };
  }

  /**
   * Whether a store of an aggregate is the only use of a private pointer that comes from outside
   * the module. The parameter's type then tells the caller what the memory holds.
   */
  private boolean storesResult(MemoryAccess access) {
    if (access.opcode() != Opcode.STORE
        || !access.accessType().isAggregate()
        || !(access.pointer() instanceof Argument place)
        || !place.type().equals(module.types().pointer(AddressSpaces.PRIVATE))
        || place.function().hasLocalLinkage()) {
      return false;
    }
    return users().of(place).size() == 1 && users().of(place.function()).isEmpty();
  }

  private boolean convertsValue(MemoryAccess at) {
    return changes(at.accessType()) && !Builtins.isBuiltin(Builtins.withoutCasts(at.pointer()));
  }

  @Override
  boolean isLeaf(Type type) {
    return type.scalar().isInteger(1)
        && (!type.isVector() || CoreTypes.hasLength(type.memberCount()));
  }

  @Override
  Type leafStorage(Type leaf) {
    return module.types().integer((int) layout.allocSize(leaf) * Byte.SIZE);
  }

  @Override
  Constant leafConstant(Constant constant) {
    long bits = 0;
    for (int i = 0; i < Math.max(1, constant.type().memberCount()); i++) {
      Constant lane =
          constant.type().isVector() ? module.constants().member(constant, i) : constant;
      if (lane == null || lane.kind() == ValueKind.EXPRESSION) {
        throw new IrException("a boolean in memory cannot be a constant expression");
      }
      bits |= lane instanceof ConstantInt bit ? bit.unsigned() << i : 0;
    }
    return code.constant(storage(constant.type()), bits);
  }

  private void rewrite(Instruction at) {
    boolean loads = at.opcode() == Opcode.LOAD;
    if ((loads || at.opcode() == Opcode.STORE) && convertsValue((MemoryAccess) at)) {
      MemoryAccess access = (MemoryAccess) at;
      code.moveBefore(at);
      budget = MAX_MEMBERS;
      if (loads) {
        at.supersedeWith(
            fromBytes(at, at.type(), code.copyOf(at, storage(at.type()), access.pointer())));
      } else {
        at.setOperand(0, toBytes(at, access.value()));
      }
    }
  }

  private int memberCount(Instruction at, Type aggregate) {
    if (Long.compareUnsigned(aggregate.memberCount(), budget) > 0) {
      throw new IrException("too many booleans are loaded or stored at once", at);
    }
    budget -= (int) aggregate.memberCount();
    return (int) aggregate.memberCount();
  }

  private Value fromBytes(Instruction at, Type type, Value stored) {
    if (isLeaf(type)) {
      return code.compose(
          type, code.regroup(new Value[] {stored}, type.scalar(), code.laneCount(type)));
    }
    if (!changes(type)) {
      return stored;
    }
    Value[] members = new Value[memberCount(at, type)];
    for (int i = 0; i < members.length; i++) {
      members[i] = fromBytes(at, type.member(i), code.extractValue(stored, position(type, i)));
    }
    return code.compose(type, members);
  }

  private Value toBytes(Instruction at, Value value) {
    Type type = value.type();
    if (!changes(type)) {
      return value;
    }
    if (value instanceof Constant constant) {
      return storedConstant(constant);
    }
    if (isLeaf(type)) {
      return code.field(code.lanes(value), 0, storage(type));
    }
    Value stored = module.constants().poison(storage(type));
    for (int i = 0, count = memberCount(at, type); i < count; i++) {
      stored =
          code.insertValue(stored, toBytes(at, code.extractValue(value, i)), position(type, i));
    }
    return stored;
  }
}
