package dev.jspirv.ir.upgrade;

import static dev.jspirv.ir.attribute.MemoryEffects.READ_WRITE;

import dev.jspirv.ir.attribute.Attribute;
import dev.jspirv.ir.attribute.AttributeKind;
import dev.jspirv.ir.attribute.AttributeSet;
import dev.jspirv.ir.attribute.Captures;
import dev.jspirv.ir.attribute.MemoryEffects;
import dev.jspirv.ir.attribute.MemoryEffects.Location;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gathers the attributes of one position as they are read, and upgrades the older ones. */
public final class AttributeCollector {
  /** An attribute that LLVM 22 no longer has. */
  public enum Retired {
    NO_CAPTURE("nocapture", 11),
    ARG_MEM_ONLY("argmemonly", 45),
    INACCESSIBLE_MEM_ONLY("inaccessiblememonly", 49),
    INACCESSIBLE_MEM_OR_ARG_MEM_ONLY("inaccessiblemem_or_argmemonly", 50);

    private final String keyword;
    private final int code;

    Retired(String keyword, int code) {
      this.keyword = keyword;
      this.code = code;
    }

    public static @Nullable Retired forKeyword(String keyword) {
      for (Retired retired : values()) {
        if (retired.keyword.equals(keyword)) {
          return retired;
        }
      }
      return null;
    }

    public static @Nullable Retired forCode(long code) {
      for (Retired retired : values()) {
        if (retired.code == code) {
          return retired;
        }
      }
      return null;
    }

    public String keyword() {
      return keyword;
    }

    public int code() {
      return code;
    }
  }

  private static final long ANY_EFFECT = MemoryEffects.everywhere(READ_WRITE);

  private final List<Attribute> attributes = new ArrayList<>();
  private long effects = ANY_EFFECT;

  public void add(Attribute attribute) {
    attributes.add(attribute);
  }

  public void add(Retired retired) {
    long arguments = MemoryEffects.only(Location.ARGUMENT, READ_WRITE);
    long inaccessible = MemoryEffects.only(Location.INACCESSIBLE, READ_WRITE);
    switch (retired) {
      case NO_CAPTURE -> add(Captures.NOTHING);
      case ARG_MEM_ONLY -> effects &= arguments;
      case INACCESSIBLE_MEM_ONLY -> effects &= inaccessible;
      case INACCESSIBLE_MEM_OR_ARG_MEM_ONLY -> effects &= arguments | inaccessible;
    }
  }

  /** Returns what was added as the set of a parameter or result, and starts afresh. */
  public AttributeSet takeValueSet() {
    AttributeSet set = AttributeSet.of(attributes);
    attributes.clear();
    effects = ANY_EFFECT;
    return set;
  }

  /** Returns what was added as the set of a function or call, and starts afresh. */
  public AttributeSet takeFunctionSet() {
    long allowed = effects;
    AttributeSet set = takeValueSet();
    allowed &= limit(set, AttributeKind.READ_NONE, MemoryEffects.NONE);
    allowed &= limit(set, AttributeKind.READ_ONLY, MemoryEffects.READ);
    allowed &= limit(set, AttributeKind.WRITE_ONLY, MemoryEffects.WRITE);
    if (allowed != ANY_EFFECT) {
      set =
          set.without(AttributeKind.READ_NONE)
              .without(AttributeKind.READ_ONLY)
              .without(AttributeKind.WRITE_ONLY)
              .with(MemoryEffects.attribute(allowed));
    }
    return upgradeNullPointer(upgradeFramePointer(set));
  }

  private static long limit(AttributeSet set, AttributeKind kind, int access) {
    return set.has(kind) ? MemoryEffects.everywhere(access) : ANY_EFFECT;
  }

  private static AttributeSet upgradeFramePointer(AttributeSet set) {
    String all = set.string("no-frame-pointer-elim");
    boolean nonLeaf = set.has("no-frame-pointer-elim-non-leaf");
    if (all == null && !nonLeaf) {
      return set;
    }
    String kept = "true".equals(all) ? "all" : nonLeaf ? "non-leaf" : "none";
    return set.without("no-frame-pointer-elim")
        .without("no-frame-pointer-elim-non-leaf")
        .with(Attribute.of("frame-pointer", kept));
  }

  private static AttributeSet upgradeNullPointer(AttributeSet set) {
    AttributeSet rest = set.without("null-pointer-is-valid");
    return "true".equals(set.string("null-pointer-is-valid"))
        ? rest.with(AttributeKind.NULL_POINTER_IS_VALID)
        : rest;
  }
}
