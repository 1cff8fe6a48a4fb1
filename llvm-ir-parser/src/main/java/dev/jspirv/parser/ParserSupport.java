package dev.jspirv.parser;

import dev.jspirv.ir.IrException;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Limits;
import dev.jspirv.ir.type.TypeTable;

/** The superclass of the generated parser: its view of the tokens, and the builders it calls. */
abstract class ParserSupport {
  final IrModule module = new IrModule();
  final TypeTable table = module.types();
  final ValueStack stack = new ValueStack();
  final Source source;
  final TypeBuilder types;
  final ConstantBuilder constants;
  final ExpressionBuilder expressions;
  final AttributeBuilder attributes;
  final AttributeArguments arguments;
  final MetadataBuilder metadata;
  final BlockAddresses blockAddresses;
  final BodyBuilder body;
  final GlobalBuilder globals;
  final InstructionBuilder instructions;
  final MemoryBuilder memory;
  final CallBuilder calls;

  /** The kind of the next token. */
  int kind;

  private final TokenSupply supply;
  private long[] tokens = {};
  private short[] kinds = {};
  private int position;
  private int end;
  private long lastOfBatch;
  private int depth;

  ParserSupport(Source source, TokenSupply supply) {
    this.source = source;
    this.supply = supply;
    types = new TypeBuilder(source, module);
    constants = new ConstantBuilder(source, module);
    expressions = new ExpressionBuilder(source, module);
    attributes = new AttributeBuilder(source, module);
    arguments = new AttributeArguments(source);
    metadata = new MetadataBuilder(source, module);
    blockAddresses = new BlockAddresses(source, module);
    body = new BodyBuilder(source, module, blockAddresses);
    globals = new GlobalBuilder(source, module, types, body);
    instructions = new InstructionBuilder(source, module);
    memory = new MemoryBuilder(source, module, types);
    calls = new CallBuilder(source, module, stack, attributes, globals);
    nextBatch();
    kind = kinds[0];
  }

  private void nextBatch() {
    lastOfBatch = end == 0 ? 0 : tokens[end - 1];
    TokenBatch batch = supply.next();
    tokens = batch.tokens;
    kinds = batch.kinds;
    position = 0;
    end = batch.count;
  }

  /** Settles every forward reference, once the whole text is read. */
  final IrModule finish() {
    types.finish();
    globals.finish();
    blockAddresses.finish();
    attributes.finish();
    metadata.finish();
    module.constants().mergeDuplicates();
    return module;
  }

  /** The byte offset of the next token. */
  final int offset() {
    return Token.offset(tokens[position]);
  }

  /** The byte offset of the token before the next. */
  final int lastOffset() {
    return Token.offset(position > 0 ? tokens[position - 1] : lastOfBatch);
  }

  /** Moves past the next token, and returns it. */
  final long next() {
    long token = tokens[position];
    if (++position == end) {
      nextBatch();
    }
    kind = kinds[position];
    return token;
  }

  final long match(int expected) {
    if (kind != expected) {
      throw new IrException("expected " + Expectations.token(expected), offset());
    }
    return next();
  }

  /** Whether the next token is in a set of up to 64 kinds, which start at {@code first}. */
  final boolean kindIn(int first, long set) {
    int bit = kind - first;
    return (bit & ~63) == 0 && (set >>> bit & 1) != 0;
  }

  /** The error for a token that fits no alternative; {@code kinds} lists those that would. */
  final IrException unexpected(String rule, String kinds) {
    return new IrException("expected " + Expectations.choice(rule, kinds), offset());
  }

  /** Counts a level of nesting. Every cycle of rules passes here, which bounds the stack. */
  final void enter() {
    if (++depth > Limits.NESTING) {
      throw new IrException("the input nests more than " + Limits.NESTING + " deep", offset());
    }
  }

  final void leave() {
    depth--;
  }

  final void leave(int levels) {
    depth -= levels;
  }
}
