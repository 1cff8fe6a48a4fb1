package dev.jspirv.common.extension.intel;

import dev.jspirv.common.extension.fpga.AnnotatedDecorations;
import dev.jspirv.common.extension.fpga.AnnotationText;
import dev.jspirv.common.extension.fpga.FieldRow;
import dev.jspirv.common.hook.Emitter;
import dev.jspirv.common.hook.SpirvExtension;
import dev.jspirv.spirv.generated.Decoration;
import dev.jspirv.spirv.read.Annotation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The FPGA load-store unit that serves a pointer, as {@code {params:BITS}{cache-size:BYTES}} in its
 * annotation. From the lowest up, the bits ask for coalesced bursts, a cache of that size, no
 * static coalescing, and a prefetcher.
 */
@SpirvExtension(
    name = FpgaMemoryAccesses.NAME,
    summary = "The FPGA load-store units that accesses use",
    aliases = {"SPV_ALTERA_fpga_memory_accesses"},
    symbols = {AnnotatedDecorations.OF_POINTERS})
public final class FpgaMemoryAccesses extends AnnotatedDecorations {
  static final String NAME = "SPV_INTEL_fpga_memory_accesses";

  /** By their bit of {@code params}. */
  private static final List<Decoration> FEATURES =
      List.of(
          Decoration.BurstCoalesceALTERA,
          Decoration.CacheSizeALTERA,
          Decoration.DontStaticallyCoalesceALTERA,
          Decoration.PrefetchALTERA);

  public FpgaMemoryAccesses() {
    super(FEATURES.stream().map(FieldRow::numbered).toArray(FieldRow[]::new));
  }

  @Override
  protected void emitOtherFields(AnnotationText annotation, int target, Emitter emitter) {
    AnnotationText.Field params = find(annotation, "params");
    AnnotationText.Field cacheSize = find(annotation, "cache-size");
    int bits = number(params);
    if (params == null || bits == 0 || bits >>> FEATURES.size() != 0) {
      return;
    }
    boolean isStated = true;
    for (int rest = bits; rest != 0; rest &= rest - 1) {
      Decoration feature = FEATURES.get(Integer.numberOfTrailingZeros(rest));
      int size = feature == Decoration.CacheSizeALTERA ? number(cacheSize) : 0;
      boolean hasSize = feature.facts().operandCount() > 0;
      isStated &= decorate(target, feature, hasSize ? List.of(size) : List.of(), emitter);
    }
    if (isStated) {
      params.take();
      if (cacheSize != null) {
        cacheSize.take();
      }
    }
  }

  private static AnnotationText.@Nullable Field find(AnnotationText annotation, String name) {
    for (AnnotationText.Field field : annotation.fields()) {
      if (field.name().equals(name)) {
        return field;
      }
    }
    return null;
  }

  private static int number(AnnotationText.@Nullable Field field) {
    int[] numbers = field == null ? null : field.numbers();
    return numbers != null && numbers.length == 1 ? numbers[0] : 0;
  }

  @Override
  protected String readFields(List<Annotation> decorations) {
    int bits = 0;
    String cacheSize = "";
    for (Annotation stated : decorations) {
      Decoration decoration = stated.decoration();
      if (decoration != null && FEATURES.contains(decoration)) {
        bits |= 1 << FEATURES.indexOf(decoration);
      }
      if (decoration == Decoration.CacheSizeALTERA) {
        cacheSize = "{cache-size:" + Integer.toUnsignedString(stated.operand(0)) + "}";
      }
    }
    return bits == 0 ? "" : "{params:" + bits + "}" + cacheSize;
  }
}
