package dev.jspirv.parser;

import dev.jspirv.ir.attribute.AttributeList;
import org.jspecify.annotations.Nullable;

/** The attributes of a function or call: of its result, of each parameter, and then its own. */
final class AttributeSequence extends Trie<AttributeRun, AttributeSequence> {
  /** What the sequence means, once that has been asked. */
  @Nullable AttributeList list;

  AttributeSequence(@Nullable AttributeSequence earlier, @Nullable AttributeRun last) {
    super(earlier, last);
  }

  @Override
  AttributeSequence newLonger(AttributeRun item) {
    return new AttributeSequence(this, item);
  }
}
