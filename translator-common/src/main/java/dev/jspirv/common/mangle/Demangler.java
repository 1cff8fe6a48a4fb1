package dev.jspirv.common.mangle;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads Itanium names of functions. It knows the part of the grammar that declares builtins,
 * templates and nested types included. It never throws: of any other name it reads what it can.
 */
public final class Demangler {
  /** Bounds the work on one name, and so the nesting of the types that come out. */
  private static final int MAX_TYPES = 256;

  private static final int MAX_NAME_LENGTH = 4096;
  private static final String OPENCL_CXX_SCOPE = "_ZN2cl7__spirv";

  private final String text;
  private final List<CType> substitutions = new ArrayList<>();
  private List<CType> templateArguments = List.of();
  private CType result = Scalar.OTHER;
  private int position;
  private int typesRead;
  private boolean failed;

  private Demangler(String text) {
    this.text = text;
  }

  /**
   * The identifier in the mangled name of a function in the global namespace, or null if the symbol
   * is no such name. OpenCL C++'s {@code cl::__spirv::OpFoo} reads as {@code __spirv_Foo}.
   */
  public static @Nullable String name(String symbol) {
    return symbol.startsWith("_Z") ? new Demangler(symbol).functionName() : null;
  }

  /** The parameters of the function that {@link #name} names, up to the first that is illegible. */
  public static List<CType> parameters(String symbol) {
    Demangler demangler = new Demangler(symbol);
    return demangler.functionName() == null ? List.of() : demangler.signature();
  }

  /** The result type in the name of a function template, and otherwise {@link Scalar#OTHER}. */
  public static CType result(String symbol) {
    Demangler demangler = new Demangler(symbol);
    if (demangler.functionName() != null) {
      demangler.signature();
    }
    return demangler.result;
  }

  /** Reads the mangling of one type. One that is illegible is {@link Scalar#OTHER}. */
  public static CType type(String mangling) {
    Demangler demangler = new Demangler(mangling);
    CType type = demangler.type();
    return demangler.failed ? Scalar.OTHER : type;
  }

  private @Nullable String functionName() {
    String name;
    if (accept(OPENCL_CXX_SCOPE)) {
      remember(new CType.Named("cl"));
      remember(new CType.Named("cl::__spirv"));
      name = identifier();
      name = "__spirv_" + (name.startsWith("Op") ? name.substring(2) : name);
    } else {
      failed = !accept("_Z");
      name = identifier();
    }
    return failed ? null : name;
  }

  private List<CType> signature() {
    boolean template = peek() == 'I';
    if (template) {
      remember(Scalar.OTHER);
      templateArguments = templateArguments();
    }
    if (text.startsWith(OPENCL_CXX_SCOPE)) {
      expect("E");
    }
    if (template) {
      result = type(); // Only a template's name has the result type.
    }
    List<CType> parameters = new ArrayList<>();
    while (position < text.length() && peek() != '.') {
      CType parameter = type();
      if (failed || parameter == Scalar.VOID) {
        break;
      }
      parameters.add(parameter);
    }
    return parameters;
  }

  private CType type() {
    if (failed || ++typesRead > MAX_TYPES) {
      return fail();
    }
    char code = peek();
    if (code >= '1' && code <= '9') {
      return withArguments(remember(new CType.Named(identifier())));
    }
    return switch (code) {
      case 'P', 'R', 'O' -> pointer();
      case 'U', 'V', 'K', 'r' -> qualified().pointee();
      case 'N' -> nested();
      case 'S' -> withArguments(substitution());
      case 'T' -> withArguments(templateParameter());
      case 'D' -> extendedType();
      case 'F' -> function();
      case 'A' -> array();
      default -> scalar();
    };
  }

  private CType scalar() {
    char code = peek();
    position++;
    return switch (code) {
      case 'v' -> Scalar.VOID;
      case 'b' -> Scalar.BOOL;
      case 'c', 'a' -> Scalar.CHAR;
      case 'h' -> Scalar.UCHAR;
      case 's' -> Scalar.SHORT;
      case 't' -> Scalar.USHORT;
      case 'i' -> Scalar.INT;
      case 'j' -> Scalar.UINT;
      case 'l', 'x' -> Scalar.LONG;
      case 'm', 'y' -> Scalar.ULONG;
      case 'f' -> Scalar.FLOAT;
      case 'd' -> Scalar.DOUBLE;
      case 'w', 'n', 'o', 'e', 'g', 'z' -> Scalar.OTHER;
      case 'u' -> remember(identifier().equals("__bf16") ? Scalar.BFLOAT : Scalar.OTHER);
      default -> fail();
    };
  }

  private CType extendedType() {
    if (accept("Dh") || accept("DF16_")) {
      return Scalar.HALF;
    } else if (accept("DF16b")) {
      return Scalar.BFLOAT;
    } else if (accept("Dv")) {
      int length = number(10);
      expect("_");
      return remember(new CType.Vector(type(), length));
    } else if (accept("DB") || accept("DU")) {
      number(10);
      expect("_");
      return remember(Scalar.OTHER);
    }
    return accept("Dn") ? Scalar.OTHER : fail();
  }

  private CType pointer() {
    position++;
    char next = peek();
    boolean qualified = next == 'U' || next == 'V' || next == 'K' || next == 'r';
    return remember(qualified ? qualified() : new CType.Pointer(type(), 0));
  }

  /** Reads a qualified type, as a pointer to it, since only pointers keep qualifiers. */
  private CType.Pointer qualified() {
    if (accept("U7_Atomic")) {
      return new CType.Pointer(remember(new CType.Atomic(type())), 0);
    } else if (accept("U13block_pointer")) {
      type();
      return new CType.Pointer(remember(new CType.Block()), 0);
    }
    int addressSpace = accept("U") ? addressSpace(identifier()) : 0;
    accept("r");
    boolean isVolatile = accept("V");
    boolean isConst = accept("K");
    return new CType.Pointer(remember(type()), addressSpace, isConst, isVolatile);
  }

  private static int addressSpace(String qualifier) {
    return switch (qualifier) {
      case "CLglobal", "SYglobal" -> 1;
      case "CLconstant" -> 2;
      case "CLlocal", "SYlocal" -> 3;
      case "CLgeneric" -> 4;
      default -> qualifier.startsWith("AS") ? new Demangler(qualifier.substring(2)).number(10) : 0;
    };
  }

  private CType nested() {
    position++;
    CType scope = peek() == 'S' ? substitution() : peek() == 'T' ? templateParameter() : null;
    while (!failed && !accept("E")) {
      if (scope != null && peek() == 'I') {
        scope = withArguments(scope);
      } else {
        String prefix = scope instanceof CType.Named named ? named.name() + "::" : "";
        scope = remember(new CType.Named(prefix + identifier()));
        failed |= prefix.length() > MAX_NAME_LENGTH;
      }
    }
    return scope != null ? scope : fail();
  }

  /** Reads the arguments of a template, if any follow. All its instances get one name. */
  private CType withArguments(CType template) {
    if (peek() != 'I') {
      return template;
    }
    templateArguments();
    return remember(template instanceof CType.Named named ? instance(named) : template);
  }

  private static CType instance(CType.Named template) {
    return new CType.Named(template.name() + "<>");
  }

  private List<CType> templateArguments() {
    position++;
    failed |= ++typesRead > MAX_TYPES;
    List<CType> arguments = new ArrayList<>();
    while (!failed && !accept("E")) {
      if (peek() == 'J') {
        templateArguments();
        arguments.add(Scalar.OTHER);
      } else if (accept("L")) {
        arguments.add(type());
        accept("n");
        number(10);
        expect("E");
      } else {
        arguments.add(type());
      }
    }
    return arguments;
  }

  private CType function() {
    position++;
    while (!failed && !accept("E")) {
      type();
    }
    return remember(Scalar.OTHER);
  }

  private CType array() {
    position++;
    number(10);
    expect("_");
    type();
    return remember(Scalar.OTHER);
  }

  private CType substitution() {
    position++;
    return accept("t")
        ? remember(new CType.Named("std::" + identifier()))
        : reference(substitutions, 36);
  }

  private CType templateParameter() {
    position++;
    return remember(reference(templateArguments, 10));
  }

  private CType reference(List<CType> candidates, int radix) {
    int index = peek() == '_' ? 0 : number(radix) + 1;
    expect("_");
    return !failed && index < candidates.size() ? candidates.get(index) : fail();
  }

  private String identifier() {
    int length = number(10);
    if (length == 0 || length > text.length() - position) {
      failed = true;
      return "";
    }
    position += length;
    return text.substring(position - length, position);
  }

  /** Reads digits and, in a radix above ten, capital letters. Huge numbers saturate. */
  private int number(int radix) {
    int value = 0;
    for (char c = peek(); c <= 'Z' && Character.digit(c, radix) >= 0; c = peek()) {
      value = Math.min(value * radix + Character.digit(c, radix), 1 << 24);
      position++;
    }
    return value;
  }

  private CType remember(CType type) {
    substitutions.add(type);
    return type;
  }

  private char peek() {
    return position < text.length() ? text.charAt(position) : '\0';
  }

  private boolean accept(String expected) {
    boolean found = text.startsWith(expected, position);
    position += found ? expected.length() : 0;
    return found;
  }

  private void expect(String expected) {
    failed |= !accept(expected);
  }

  private CType fail() {
    failed = true;
    return Scalar.OTHER;
  }
}
