package dev.jspirv.reader;

import dev.jspirv.common.mapping.AddressSpaces;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.GlobalValue;
import dev.jspirv.ir.GlobalVariable;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Linkage;
import dev.jspirv.ir.type.Type;
import java.util.ArrayList;
import java.util.List;

/** Makes the arrays, such as {@code llvm.global_ctors}, that LLVM joins when it links. */
final class AppendingArrays {
  private AppendingArrays() {}

  /** A literal struct of these fields. */
  static Constant entry(IrModule module, Constant... fields) {
    List<Type> types = new ArrayList<>();
    for (Constant field : fields) {
      types.add(field.type());
    }
    return module.constants().aggregate(module.types().literalStruct(types, false), fields);
  }

  /** Adds an array of one entry or more. It takes over the name from any other global. */
  static GlobalVariable add(IrModule module, String name, List<Constant> entries) {
    GlobalValue other = module.global(name);
    if (other != null) {
      other.rename(name.replace('.', '_'));
      other.setLinkage(other.isDeclaration() ? Linkage.EXTERNAL : Linkage.INTERNAL);
    }
    Type type = module.types().array(entries.get(0).type(), entries.size());
    GlobalVariable array = module.addVariable(name, type, AddressSpaces.PRIVATE);
    array.setInitializer(module.constants().aggregate(type, entries.toArray(new Constant[0])));
    array.setLinkage(Linkage.APPENDING);
    return array;
  }
}
