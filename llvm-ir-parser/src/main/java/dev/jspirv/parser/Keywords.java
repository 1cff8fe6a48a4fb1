package dev.jspirv.parser;

import static dev.jspirv.parser.LlvmIrParser.WORD;
import static java.util.Objects.requireNonNull;

import dev.jspirv.ir.AtomicOrdering;
import dev.jspirv.ir.DllStorage;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.Linkage;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.TailCall;
import dev.jspirv.ir.UnnamedAddress;
import dev.jspirv.ir.Visibility;
import dev.jspirv.ir.attribute.AttributeKind;
import dev.jspirv.ir.print.Vocabulary;
import dev.jspirv.ir.type.TypeKind;
import org.jspecify.annotations.Nullable;

/**
 * The words that have a token kind of their own: the grammar's literals, and the families that come
 * from the IR's tables. They are the first symbols of every parse.
 */
final class Keywords {
  private static final int CAPACITY = 512;
  private static final Symbols SYMBOLS = new Symbols();
  private static final int[] KINDS = new int[CAPACITY];
  private static final int[] KINDS_AFTER_BANG = new int[CAPACITY];
  private static final @Nullable Object[] MEANINGS = new Object[CAPACITY];
  private static final int[] PUNCTUATION = new int[128];

  static {
    addFamilies();
    addLiterals();
  }

  private static final int COUNT = SYMBOLS.count();

  private Keywords() {}

  private static void addFamilies() {
    for (Opcode opcode : Opcode.values()) {
      int kind = opcode.isCast() ? LlvmIrParser.CAST_OPCODE : LlvmIrParser.BINARY_OPCODE;
      add(opcode.keyword(), kind, opcode);
    }
    for (TypeKind kind : TypeKind.values()) {
      add(kind.keyword(), LlvmIrParser.PRIMITIVE_TYPE, kind);
    }
    for (Linkage linkage : Linkage.values()) {
      add(linkage.keyword(), LlvmIrParser.LINKAGE, linkage);
    }
    add("default", LlvmIrParser.VISIBILITY, Visibility.DEFAULT);
    for (Visibility visibility : Visibility.values()) {
      add(visibility.keyword(), LlvmIrParser.VISIBILITY, visibility);
    }
    for (DllStorage storage : DllStorage.values()) {
      add(storage.keyword(), LlvmIrParser.DLL_STORAGE, storage);
    }
    for (UnnamedAddress unnamed : UnnamedAddress.values()) {
      add(unnamed.keyword(), LlvmIrParser.UNNAMED_ADDRESS, unnamed);
    }
    for (TailCall tail : TailCall.values()) {
      add(tail.keyword(), LlvmIrParser.TAIL_CALL, tail);
    }
    for (AtomicOrdering ordering : AtomicOrdering.values()) {
      add(ordering.keyword(), LlvmIrParser.ORDERING, ordering);
    }
    for (AttributeKind kind : AttributeKind.values()) {
      if (kind.shape() != AttributeKind.Shape.FLAG) {
        add(kind.keyword(), LlvmIrParser.TYPE_ATTRIBUTE, kind);
      }
    }
    add(Vocabulary.FLAGS, LlvmIrParser.FLAG);
    add(Vocabulary.CALLING_CONVENTIONS, LlvmIrParser.CALLING_CONVENTION);
  }

  /** A word that the grammar spells out keeps its meaning, but leaves its family. */
  private static void addLiterals() {
    String[] literals = LlvmIrParser.literals();
    for (int kind = 0; kind < literals.length; kind++) {
      if (literals[kind] != null) {
        String text = literals[kind].substring(1, literals[kind].length() - 1);
        if (text.length() > 1 && text.charAt(0) == '!') {
          int symbol = SYMBOLS.intern(text.substring(1));
          KINDS[symbol] = WORD;
          KINDS_AFTER_BANG[symbol] = kind;
        } else {
          KINDS[SYMBOLS.intern(text)] = kind;
        }
        if (text.length() == 1) {
          PUNCTUATION[text.charAt(0)] = kind;
        }
      }
    }
  }

  private static void add(Vocabulary vocabulary, int kind) {
    for (String word : vocabulary.words()) {
      add(word, kind, vocabulary.number(word));
    }
  }

  private static void add(@Nullable String word, int kind, Object meaning) {
    if (word != null && !word.isEmpty()) {
      int symbol = SYMBOLS.intern(word);
      KINDS[symbol] = kind;
      MEANINGS[symbol] = meaning;
    }
  }

  /** A table for one parse, which knows only the keywords so far. */
  static Symbols newSymbols() {
    return new Symbols(SYMBOLS);
  }

  // For the lexer

  static boolean isKeyword(int symbol) {
    return symbol < COUNT;
  }

  static int kind(int symbol) {
    return KINDS[symbol];
  }

  /** The kind of a name that follows {@code !}. */
  static int metadataKind(int symbol) {
    boolean literal = isKeyword(symbol) && KINDS_AFTER_BANG[symbol] != 0;
    return literal ? KINDS_AFTER_BANG[symbol] : LlvmIrParser.METADATA_NAME;
  }

  static int punctuation(int c) {
    return PUNCTUATION[c];
  }

  static int symbolOf(String keyword) {
    return SYMBOLS.intern(keyword);
  }

  static int kindOf(String literal) {
    return kind(symbolOf(literal));
  }

  // For the builders

  static Object meaning(long keyword) {
    return requireNonNull(MEANINGS[Token.value(keyword)]);
  }

  static int number(long keyword) {
    return (Integer) meaning(keyword);
  }

  static Opcode opcode(long keyword) {
    return (Opcode) meaning(keyword);
  }

  static AtomicOrdering ordering(long keyword) {
    return (AtomicOrdering) meaning(keyword);
  }

  static TailCall tailCall(long keyword) {
    return (TailCall) meaning(keyword);
  }

  /** The number of RISC-V's calling convention for vectors of a given width. */
  static int vectorConvention(long bits, int offset) {
    int number = Vocabulary.CALLING_CONVENTIONS.number("riscv_vls_cc(" + bits + ")");
    if (number == Vocabulary.UNKNOWN) {
      throw new IrException("unknown RISC-V ABI VLEN", offset);
    }
    return number;
  }
}
