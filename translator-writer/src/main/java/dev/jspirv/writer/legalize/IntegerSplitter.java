package dev.jspirv.writer.legalize;

import dev.jspirv.ir.Compare;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.ConstantInt;
import dev.jspirv.ir.Instruction;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.MemoryAccess;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Predicate;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.ValueKind;
import dev.jspirv.ir.type.Type;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * Splits odd integers into words, lowest first: one of the next standard width up to 64 bits, and
 * several of 64 bits beyond. The bits of the top word that the integer lacks are always zero.
 */
final class IntegerSplitter extends Splitter {
  private final WordArithmetic arithmetic;

  IntegerSplitter(Target target) {
    super(target);
    arithmetic = new WordArithmetic(code);
  }

  @Override
  boolean isLeaf(Type type) {
    return type.isInteger() && target.isOdd(type);
  }

  @Override
  Type leafStorage(Type leaf) {
    long size = layout.allocSize(leaf);
    long unit = Math.min(Long.lowestOneBit(size), Long.BYTES);
    Type word = module.types().integer((int) unit * Byte.SIZE);
    return size == unit ? word : module.types().array(word, size / unit);
  }

  @Override
  Constant leafConstant(Constant constant) {
    Type type = storage(constant.type());
    if (!type.isAggregate()) {
      return code.constant(type, valueOf(constant));
    }
    return module
        .constants()
        .aggregate(type, cut(constant, type.member(0), (int) type.memberCount()));
  }

  @Override
  List<Type> partTypes(Type type) {
    int bits = isLeaf(type) ? BitIntrinsics.roundedWidth(type.bits()) : type.bits();
    int width = Math.min(bits, Long.SIZE);
    return Collections.nCopies(bits / width, module.types().integer(width));
  }

  @Override
  Value[] constantParts(Constant constant) {
    List<Type> words = partTypes(constant.type());
    Constant[] parts = cut(constant, words.get(0), words.size());
    return Arrays.copyOf(parts, parts.length, Value[].class);
  }

  private Constant[] cut(Constant constant, Type word, int count) {
    Constant[] words = new Constant[count];
    for (int i = 0; i < count; i++) {
      words[i] = code.constant(word, valueOf(constant).shiftRight(i * word.bits()));
    }
    return words;
  }

  /** Zero stands for an undefined value, whose missing bits might otherwise seem to be set. */
  private static BigInteger valueOf(Constant constant) {
    if (constant.kind() == ValueKind.EXPRESSION) {
      throw new IrException(
          Target.unsupported(constant.type()) + "\nIt is in a constant expression.");
    }
    return constant instanceof ConstantInt number ? number.unsignedBig() : BigInteger.ZERO;
  }

  @Override
  Value pack(Type leaf, Value[] parts) {
    Type type = storage(leaf);
    return type.isAggregate()
        ? code.compose(type, code.regroup(parts, type.member(0), (int) type.memberCount()))
        : code.field(parts, 0, type);
  }

  @Override
  Value[] unpack(Type leaf, Value packed) {
    boolean several = packed.type().isAggregate();
    return wordsFrom(
        several ? code.members(packed, (int) packed.type().memberCount()) : new Value[] {packed},
        leaf);
  }

  private Value[] wordsFrom(Value[] pieces, Type leaf) {
    List<Type> words = partTypes(leaf);
    return arithmetic.masked(code.regroup(pieces, words.get(0), words.size()), leaf.bits());
  }

  @Override
  Value[] lower(Instruction at) {
    if (at instanceof MemoryAccess access && access.isAtomic()) {
      throw cannotLower(at);
    }
    Value first = at.operand(0);
    int bits = first.type().bits();
    return switch (at.opcode()) {
      case LOAD -> load((MemoryAccess) at);
      case STORE -> store((MemoryAccess) at);
      case TRUNC, ZEXT, SEXT -> resize(partsOf(first), bits, at.type(), at.opcode() == Opcode.SEXT);
      case BITCAST -> bitcast(at, first);
      case ICMP ->
          new Value[] {
            arithmetic.compare(
                ((Compare) at).predicate(), partsOf(first), partsOf(at.operand(1)), bits)
          };
      case SELECT -> select(first, partsOf(at.operand(1)), partsOf(at.operand(2)));
      case FREEZE -> freeze(partsOf(first), bits);
      case SWITCH -> new Value[] {choose(at)};
      case FP_TO_UI, FP_TO_SI, PTR_TO_INT ->
          wordsFrom(
              new Value[] {code.cast(at.opcode(), first, partTypes(at.type()).get(0))}, at.type());
      case SI_TO_FP, GET_ELEMENT_PTR -> withLowWords(at, true);
      case UI_TO_FP, INT_TO_PTR, ALLOCA, EXTRACT_ELEMENT, INSERT_ELEMENT -> withLowWords(at, false);
      default -> {
        if (!at.opcode().isBinary()) {
          throw cannotLower(at);
        }
        yield arithmetic.binary(at.opcode(), partsOf(first), partsOf(at.operand(1)), bits);
      }
    };
  }

  /** The same operation, where no more than the lowest word of each operand can matter. */
  private Value[] withLowWords(Instruction at, boolean signed) {
    Value[] operands = at.operands();
    for (int i = 0; i < operands.length; i++) {
      if (isLeaf(operands[i].type())) {
        Value[] words = partsOf(operands[i]);
        operands[i] = (signed ? arithmetic.signExtended(words, Code.width(operands[i])) : words)[0];
      }
    }
    return new Value[] {code.copyOf(at, at.type(), operands)};
  }

  private Value[] resize(Value[] words, int bits, Type type, boolean signed) {
    Value[] source =
        signed && bits != Code.width(words[0]) ? arithmetic.signExtended(words, bits) : words;
    List<Type> types = partTypes(type);
    Value[] result = new Value[types.size()];
    int kept = Math.min(result.length, source.length);
    for (int i = 0; i < kept; i++) {
      result[i] = code.convert(source[i], types.get(0), signed);
    }
    if (kept < result.length) {
      Value fill = signed ? code.ashr(result[kept - 1], Long.SIZE - 1) : module.constants().i64(0);
      Arrays.fill(result, kept, result.length, fill);
    }
    return signed || type.bits() < bits ? arithmetic.masked(result, type.bits()) : result;
  }

  private Value[] bitcast(Instruction at, Value source) {
    Type type = at.type();
    if (type.isFloatingPoint() || source.type().isFloatingPoint()) {
      throw cannotLower(at);
    }
    if (isLeaf(type)) {
      return isLeaf(source.type()) ? partsOf(source) : wordsFrom(code.lanes(source), type);
    }
    Value[] lanes = code.regroup(partsOf(source), type.scalar(), code.laneCount(type));
    return new Value[] {code.compose(type, lanes)};
  }

  private Value[] select(Value condition, Value[] ifTrue, Value[] ifFalse) {
    Value[] result = new Value[ifTrue.length];
    for (int i = 0; i < result.length; i++) {
      result[i] = code.pick(condition, ifTrue[i], ifFalse[i]);
    }
    return result;
  }

  private Value[] freeze(Value[] words, int bits) {
    Value[] frozen = new Value[words.length];
    for (int i = 0; i < words.length; i++) {
      frozen[i] = code.unary(Opcode.FREEZE, words[i]);
    }
    return arithmetic.masked(frozen, bits);
  }

  /** A switch on several words becomes one on the number of the case that matches. */
  private Value choose(Instruction choice) {
    Value[] operands = choice.operands();
    int bits = Code.width(operands[0]);
    Value[] selector = partsOf(operands[0]);
    boolean wide = selector.length > 1;
    operands[0] = wide ? module.constants().i32(0) : selector[0];
    for (int i = 2; i < operands.length; i += 2) {
      Value[] label = partsOf(operands[i]);
      operands[i] = wide ? module.constants().i32(i / 2) : label[0];
      if (wide) {
        operands[0] =
            code.pick(
                arithmetic.compare(Predicate.EQ, selector, label, bits), operands[i], operands[0]);
      }
    }
    return code.copyOf(choice, choice.type(), operands);
  }

  /** The widest access that fits in what remains of an integer's bytes. */
  private Type accessAt(int offset, Type integer) {
    long remaining = layout.storeSize(integer) - offset;
    return module
        .types()
        .integer((int) Math.min(Long.highestOneBit(remaining), Long.BYTES) * Byte.SIZE);
  }

  private Value[] load(MemoryAccess at) {
    List<Type> types = partTypes(at.type());
    Value[] words = new Value[types.size()];
    Arrays.fill(words, code.constant(types.get(0), 0));
    for (int offset = 0; offset < layout.storeSize(at.type()); ) {
      Type access = accessAt(offset, at.type());
      Value piece = code.zeroExtend(code.loadPart(at, offset, access), types.get(0));
      int word = offset / Long.BYTES;
      words[word] = code.or(words[word], code.shl(piece, (long) offset % Long.BYTES * Byte.SIZE));
      offset += access.bits() / Byte.SIZE;
    }
    return at.type().bits() % Byte.SIZE == 0 ? words : arithmetic.masked(words, at.type().bits());
  }

  private Value[] store(MemoryAccess at) {
    Value[] words = partsOf(at.value());
    for (int offset = 0; offset < layout.storeSize(at.accessType()); ) {
      Type access = accessAt(offset, at.accessType());
      code.storePart(at, offset, code.field(words, offset * Byte.SIZE, access));
      offset += access.bits() / Byte.SIZE;
    }
    return NO_PARTS;
  }
}
