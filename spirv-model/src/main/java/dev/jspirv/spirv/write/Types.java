package dev.jspirv.spirv.write;

import dev.jspirv.spirv.generated.Op;
import dev.jspirv.spirv.generated.StorageClass;

/** Interns the common types. */
public final class Types {
  private final ModuleBuilder module;

  /** Every debug instruction asks for it. */
  private int voidType;

  Types(ModuleBuilder module) {
    this.module = module;
  }

  public int voidType() {
    if (voidType == 0) {
      voidType = module.begin(Op.TypeVoid).intern();
    }
    return voidType;
  }

  public int bool() {
    return module.begin(Op.TypeBool).intern();
  }

  /** An integer type without signedness, the only kind that kernels have. */
  public int integer(int width) {
    return module.begin(Op.TypeInt).add(width).add(0).intern();
  }

  /** An IEEE 754 type. */
  public int floating(int width) {
    return module.begin(Op.TypeFloat).add(width).intern();
  }

  public int vector(int component, int count) {
    return module.begin(Op.TypeVector).add(component).add(count).intern();
  }

  public int pointer(StorageClass storage, int pointee) {
    return module.begin(Op.TypePointer).add(storage).add(pointee).intern();
  }
}
