package dev.jspirv.bitcode;

import dev.jspirv.ir.CompoundConstant;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.ConstantTable;
import dev.jspirv.ir.GlobalValue;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.ValueKind;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.VectorType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The numbers of values: the globals, all constants, and then each function's own. Unlike LLVM, it
 * keeps no constants per function, which saves a pass over every body.
 */
final class ValueNumbering {
  private final IrModule module;
  private final List<GlobalValue> globals = new ArrayList<>();
  private final List<Value> constants = new ArrayList<>();

  /** By index: 0 for none, a module's value's number plus 1, or the complement of a local's. */
  private int[] ids;

  private int count;

  ValueNumbering(IrModule module) {
    this.module = module;
    ids = new int[module.valueCount()];
    globals.addAll(module.variables());
    globals.addAll(module.functions());
    globals.addAll(module.aliases());
    globals.addAll(module.ifuncs());
    for (GlobalValue global : globals) {
      ids[global.index()] = ++count;
    }
  }

  List<GlobalValue> globals() {
    return globals;
  }

  /** Returns the constants and inline assembly in the order of their numbers. */
  List<Value> constants() {
    return constants;
  }

  /** Returns the number of a function's first value, once all constants are numbered. */
  int firstLocal() {
    return count;
  }

  boolean isNumbered(Value value) {
    return value.index() < ids.length && ids[value.index()] != 0;
  }

  /** Numbers a constant after its operands. Their depth is limited, so this can recurse. */
  void use(@Nullable Value value) {
    if (value == null || isNumbered(value)) {
      return;
    }
    if (value.kind() == ValueKind.SPLAT && ((VectorType) value.type()).isScalable()) {
      Constant shuffle = asShuffle((Constant) value);
      use(shuffle);
      assign(value, ids[shuffle.index()]);
      return;
    }
    if (value instanceof CompoundConstant compound) {
      for (int i = 0; i < compound.operandCount(); i++) {
        use(compound.operand(i));
      }
    }
    assign(value, ++count);
    constants.add(value);
  }

  /** The lanes of a scalable vector cannot be listed, so its splat is a shuffle of the first. */
  private Constant asShuffle(Constant splat) {
    ConstantTable table = module.constants();
    Type type = splat.type();
    Constant poison = table.poison(type);
    Constant first =
        table.expression(Opcode.INSERT_ELEMENT, type, 0, poison, splat.operand(0), table.i64(0));
    Constant mask = table.zero(module.types().withScalar(type, module.types().i32()));
    return table.expression(Opcode.SHUFFLE_VECTOR, type, 0, first, poison, mask);
  }

  private void assign(Value value, int id) {
    if (value.index() >= ids.length) {
      ids = Arrays.copyOf(ids, value.index() + value.index() / 8 + 16);
    }
    ids[value.index()] = id;
  }

  void defineLocal(Value value, int position) {
    ids[value.index()] = ~position;
  }

  int id(Value value) {
    int id = ids[value.index()];
    if (id == 0) {
      throw unnumbered(value);
    }
    return id > 0 ? id - 1 : count + ~id;
  }

  private static IllegalStateException unnumbered(Value value) {
    return new IllegalStateException("a " + value.kind() + " is used but is not in the module");
  }

  /** Returns a number counted from 1, or 0 for nothing. */
  int optionalId(@Nullable Value value) {
    return value == null ? 0 : id(value) + 1;
  }
}
