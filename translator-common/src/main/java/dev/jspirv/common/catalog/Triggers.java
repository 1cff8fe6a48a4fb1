package dev.jspirv.common.catalog;

import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.common.mangle.Demangler;
import dev.jspirv.common.mapping.CoreTypes;
import dev.jspirv.ir.Argument;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.GlobalObject;
import dev.jspirv.ir.GlobalVariable;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.NamedMetadata;
import dev.jspirv.ir.attribute.Attribute;
import dev.jspirv.ir.attribute.AttributeList;
import dev.jspirv.ir.attribute.AttributeSet;
import dev.jspirv.ir.type.FunctionType;
import dev.jspirv.ir.type.TargetType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypeKind;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The names in a module that can call for an extension. Finding them reads no function body. */
final class Triggers {
  private final TreeSet<String> symbols = new TreeSet<>();
  private final Set<String> metadata;
  private final Set<String> attributes = new HashSet<>();
  private final Set<String> types = new HashSet<>();

  Triggers(IrModule module) {
    metadata = new HashSet<>(module.metadataKinds());
    for (NamedMetadata named : module.namedMetadata()) {
      metadata.add(named.name());
    }
    for (GlobalVariable variable : module.variables()) {
      noteGlobal(variable);
      noteAttributes(variable.attributes());
    }
    noteFunctions(module.functions());
    if (module.constants().hasInlineAsm()) {
      symbols.add(SpirvExtension.INLINE_ASSEMBLY);
    }
    if (module.hasArrayAllocas()) {
      symbols.add(SpirvExtension.ARRAY_ALLOCA);
    }
    attributes.addAll(module.attributes().functionKeys());
    for (Type type : module.types().all()) {
      noteType(type);
    }
  }

  private void noteFunctions(List<Function> functions) {
    Set<AttributeList> seen = new HashSet<>();
    for (Function function : functions) {
      noteGlobal(function);
      if (seen.add(function.attributes())) {
        noteAttributes(function.attributes().function());
        noteAttributes(function.attributes().result());
        for (Argument argument : function.arguments()) {
          noteAttributes(argument.attributes());
        }
      }
    }
  }

  private void noteGlobal(GlobalObject global) {
    if (global.isDeclaration() || global.isIntrinsic()) {
      String unmangled = Demangler.name(global.symbol());
      symbols.add(unmangled != null ? unmangled : global.symbol());
    }
    for (int i = 0; i < global.attachments().size(); i++) {
      metadata.add(global.attachments().kind(i));
    }
  }

  private void noteAttributes(AttributeSet set) {
    for (Attribute attribute : set) {
      if (attribute.isString()) {
        attributes.add(attribute.key());
      }
    }
  }

  private void noteType(Type type) {
    if (type instanceof TargetType target) {
      types.add(target.name());
    } else if (type.bits() != 0) {
      types.add(type.toString());
    } else if (type instanceof FunctionType) {
      for (Type part : type.parts()) {
        if (part.kind() == TypeKind.TOKEN) {
          types.add(part.toString());
        }
      }
    }
    if (type.isVector() && type.scalar().isPointer()) {
      types.add(SpirvExtension.POINTER_VECTOR);
    }
    if (CoreTypes.isOddInteger(type)) {
      types.add(SpirvExtension.ODD_INTEGER);
    } else if (CoreTypes.isOddVector(type)) {
      types.add(SpirvExtension.ODD_VECTOR);
    }
  }

  boolean callFor(ExtensionEntry entry) {
    for (String prefix : entry.symbols()) {
      String nearest = symbols.ceiling(prefix);
      if (nearest != null && nearest.startsWith(prefix)) {
        return true;
      }
    }
    return !Collections.disjoint(metadata, entry.metadata())
        || !Collections.disjoint(attributes, entry.attributes())
        || !Collections.disjoint(types, entry.types());
  }
}
