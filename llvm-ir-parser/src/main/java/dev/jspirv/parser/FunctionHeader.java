package dev.jspirv.parser;

import dev.jspirv.ir.type.Type;

/** What is written about a function up to the point at which it can be made. */
final class FunctionHeader extends Signature {
  final Linking linking;
  final int callingConvention;

  /** The name of each parameter, or {@link Token#NONE}. */
  final LongList names = new LongList();

  AttributeSequence attributes;

  /** Negative unless it was written. */
  int addressSpace = -1;

  FunctionHeader(
      Linking linking, int callingConvention, AttributeSequence attributes, Type result) {
    super(result);
    this.linking = linking;
    this.callingConvention = callingConvention;
    this.attributes = attributes;
  }

  void parameter(Type type, AttributeRun run, long name, int offset) {
    parameter(type, offset);
    attributes = attributes.then(run);
    names.add(name);
  }
}
