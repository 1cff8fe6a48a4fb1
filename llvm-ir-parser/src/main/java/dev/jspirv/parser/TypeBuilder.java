package dev.jspirv.parser;

import dev.jspirv.ir.IrException;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Limits;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.type.FunctionType;
import dev.jspirv.ir.type.IntegerType;
import dev.jspirv.ir.type.StructType;
import dev.jspirv.ir.type.TargetType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypeKind;
import dev.jspirv.ir.type.TypeTable;
import java.util.BitSet;
import java.util.List;

/** Makes types, and keeps the names that text gives them. */
final class TypeBuilder {
  private static final int MAX_ADDRESS_SPACE = (1 << 24) - 1;

  private final Source source;
  private final IrModule module;
  private final TypeTable table;
  private final NameTable<Type> named;
  private final LongList usedEarly = new LongList();
  private final BitSet undefined = new BitSet();
  private boolean typedPointers;

  TypeBuilder(Source source, IrModule module) {
    this.source = source;
    this.module = module;
    this.table = module.types();
    this.named = source.newNameTable();
  }

  Type integer(long token) {
    int bits = Token.value(token);
    if (bits < 1 || bits > IntegerType.MAX_BITS) {
      throw source.error(token, "bitwidth for integer type out of range");
    }
    return table.integer(bits);
  }

  Type primitive(long keyword) {
    return table.primitive((TypeKind) Keywords.meaning(keyword));
  }

  Type array(long length, Type element) {
    if (!isStorable(element)) {
      throw source.error(length, "invalid array element type");
    }
    return table.array(element, source.unsigned(length));
  }

  Type vector(long length, Type element, boolean scalable) {
    int lanes = (int) source.unsigned(length, Integer.MAX_VALUE - 1);
    if (lanes == 0) {
      throw source.error(length, "zero element vector is illegal");
    }
    if (element.bits() == 0 && !erase(element).isPointer() && !(element instanceof TargetType)) {
      throw source.error(length, "invalid vector element type");
    }
    return table.vector(element, lanes, scalable);
  }

  Type target(String name, List<Type> parts, List<Integer> numbers, int offset) {
    if (name.indexOf(0) >= 0) {
      throw new IrException("NUL character is not allowed in names", offset);
    }
    return table.target(name, parts, numbers);
  }

  Type struct(List<Type> fields, boolean packed, int offset) {
    for (Type field : fields) {
      if (!isStorable(field)) {
        throw new IrException("invalid element type for struct", offset);
      }
    }
    return table.literalStruct(fields, packed);
  }

  private static boolean isStorable(Type type) {
    return switch (type.kind()) {
      case VOID, FUNCTION, TOKEN -> false;
      default -> true;
    };
  }

  FunctionType function(Signature signature, int offset) {
    if (signature.result instanceof FunctionType) {
      throw new IrException("invalid function return type", offset);
    }
    return table.function(signature.result, signature.parameters, signature.variadic);
  }

  void addTargetParameter(List<Type> types, List<Integer> integers, Type type, int offset) {
    if (!integers.isEmpty()) {
      throw new IrException("the types of a target type must come before its integers", offset);
    }
    types.add(type);
  }

  // Pointers

  int addressSpace(long number) {
    long space = source.unsigned(number);
    if (space < 0 || space > MAX_ADDRESS_SPACE) {
      throw source.error(number, "invalid address space, must be a 24-bit integer");
    }
    return (int) space;
  }

  int namedAddressSpace(long string) {
    String name = source.string(string);
    return switch (name) {
      case "A" -> module.dataLayout().allocaAddressSpace();
      case "G" -> module.dataLayout().globalAddressSpace();
      case "P" -> programSpace();
      default -> throw source.error(string, "invalid symbolic addrspace '" + name + "'");
    };
  }

  int programSpace() {
    return module.dataLayout().programAddressSpace();
  }

  Type typedPointer(Type pointee, int addressSpace, int offset) {
    if (pointee.isVoid()) {
      throw new IrException("pointers to void are invalid - use i8* instead", offset);
    }
    typedPointers = true;
    return table.typedPointer(pointee, addressSpace);
  }

  /** The type that the IR uses for one that was written. */
  Type erase(Type spelled) {
    return typedPointers ? module.declaredTypes().erase(spelled) : spelled;
  }

  /** Keeps the pointees of a type that was written, as a hint. */
  void noteDeclared(Value value, Type spelled) {
    if (typedPointers) {
      module.declaredTypes().note(value, spelled);
    }
  }

  /** As {@link #erase}, for a type that a value must be able to have. */
  Type ofValue(Type spelled, int offset) {
    if (spelled.isVoid()) {
      throw new IrException("void type only allowed for function results", offset);
    }
    if (spelled instanceof FunctionType) {
      throw new IrException("functions are not values, refer to them as pointers", offset);
    }
    return erase(spelled);
  }

  // Names

  Type named(long name) {
    Type type = named.get(Token.value(name));
    if (type == null) {
      type = table.identifiedStruct(source.name(name));
      named.put(Token.value(name), type);
      undefined.set(type.index());
      usedEarly.add(name);
    }
    return type;
  }

  void defineOpaque(long name) {
    claim(name);
  }

  void define(long name, Type body) {
    if (body instanceof StructType struct && struct.isLiteral()) {
      claim(name).setBody(struct.fields(), struct.isPacked());
    } else if (named.get(Token.value(name)) != null) {
      claim(name);
      throw source.error(name, "forward references to non-struct type");
    } else if (size(body, Limits.NESTING) > Limits.NESTING) {
      // An alias is spelled out at each use, so a chain of them could nest or grow without bound.
      throw source.error(name, "the aliased type has more than " + Limits.NESTING + " parts");
    } else {
      named.put(Token.value(name), body);
    }
  }

  private StructType claim(long name) {
    Type type = named(name);
    if (!undefined.get(type.index())) {
      throw source.error(name, "redefinition of type");
    }
    undefined.clear(type.index());
    return (StructType) type;
  }

  /** How many types it takes to spell one out, counted until there are more than {@code most}. */
  private static int size(Type type, int most) {
    int size = 1;
    if (!(type instanceof StructType struct) || struct.isLiteral()) {
      for (Type part : type.parts()) {
        size += size > most ? 0 : size(part, most - size);
      }
    }
    return size;
  }

  void finish() {
    for (int i = 0; i < usedEarly.size(); i++) {
      long name = usedEarly.get(i);
      if (undefined.get(named(name).index())) {
        throw source.error(name, "use of undefined type named '" + source.text(name) + "'");
      }
    }
  }
}
