package dev.jspirv.writer.lower;

import dev.jspirv.common.mapping.AddressSpaces;
import dev.jspirv.ir.Alloca;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrBuilder;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.analysis.Users;
import dev.jspirv.ir.type.PointerType;
import dev.jspirv.ir.type.Type;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Moves each {@code alloca} to private memory, the only place for a function's variables. */
final class PrivateAllocas {
  private final IrBuilder builder;
  private final Users users;
  private final Type pointer;

  PrivateAllocas(IrModule module) {
    builder = new IrBuilder(module);
    users = new Users(module);
    pointer = module.types().pointer(AddressSpaces.PRIVATE);
  }

  static boolean isPrivate(Alloca alloca) {
    return addressSpace(alloca) == AddressSpaces.PRIVATE;
  }

  private static int addressSpace(Alloca alloca) {
    return ((PointerType) alloca.type()).addressSpace();
  }

  void relocate(List<Alloca> allocas) {
    Deque<Instruction> pending = new ArrayDeque<>();
    for (Alloca alloca : allocas) {
      if (addressSpace(alloca) == AddressSpaces.GENERIC) {
        Instruction moved = copy(alloca);
        alloca.supersedeWith(builder.cast(Opcode.ADDR_SPACE_CAST, moved, alloca.type()));
      } else {
        pending.add(alloca);
      }
    }
    // No cast leads from private memory to any other, so every use must follow the variable.
    while (!pending.isEmpty()) {
      Instruction address = pending.remove();
      for (Instruction user : users.of(address)) {
        if (derivesAddress(user)) {
          pending.add(user);
        } else if (!takesAnySpace(user, address)) {
          throw new IrException(
              "a function's variable can only be in private memory, and this needs it elsewhere",
              user);
        }
      }
      address.supersedeWith(copy(address));
    }
  }

  private Instruction copy(Instruction address) {
    builder.moveBefore(address);
    return builder.insert(address.copy(builder.module(), pointer, address.operands()));
  }

  private static boolean derivesAddress(Instruction user) {
    return user.type().isPointer()
        && (user.opcode() == Opcode.GET_ELEMENT_PTR || user.opcode() == Opcode.BITCAST);
  }

  private static boolean takesAnySpace(Instruction user, Value address) {
    return switch (user.opcode()) {
      case LOAD, ADDR_SPACE_CAST -> true;
      case STORE -> !user.operand(0).equals(address);
      case CALL -> ((Call) user).callee() instanceof Function callee && callee.isIntrinsic();
      default -> false;
    };
  }
}
