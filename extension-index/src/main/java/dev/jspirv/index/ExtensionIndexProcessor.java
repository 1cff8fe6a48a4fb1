package dev.jspirv.index;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.Writer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.Diagnostic;

/** Generates {@code ExtensionIndex} from the classes annotated with {@code SpirvExtension}. */
@SupportedAnnotationTypes("dev.jspirv.common.hook.SpirvExtension")
public final class ExtensionIndexProcessor extends AbstractProcessor {
  private static final String INDEX = "dev.jspirv.common.catalog.ExtensionIndex";
  private static final String TEMPLATE =
      """
      package dev.jspirv.common.catalog;

      import dev.jspirv.common.hook.Extension;
      import java.util.List;

      @javax.annotation.processing.Generated("dev.jspirv.index.ExtensionIndexProcessor")
      final class ExtensionIndex {
        static final List<ExtensionEntry> ENTRIES = List.of(
      %s);

        private ExtensionIndex() {}

        static Extension create(String name) {
          return switch (name) {
      %s
            default -> throw new IllegalArgumentException(name);
          };
        }
      }
      """;

  /** An extension's class, and its annotation's values as source text in declaration order. */
  private record Row(Element implementation, List<String> values) {
    String name() {
      return values.get(0);
    }

    String entry() {
      return "      new ExtensionEntry(" + String.join(", ", values) + ")";
    }

    String factory() {
      return "      case " + name() + " -> new " + implementation + "();";
    }
  }

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    for (TypeElement annotation : annotations) {
      SortedMap<String, Row> rows = new TreeMap<>();
      for (Element implementation : round.getElementsAnnotatedWith(annotation)) {
        Row row = new Row(implementation, values(annotation, implementation));
        if (rows.put(row.name(), row) != null) {
          error("two classes implement " + row.name(), implementation);
        }
      }
      write(List.copyOf(rows.values()), annotation);
    }
    return false;
  }

  private List<String> values(TypeElement annotation, Element implementation) {
    Map<Element, AnnotationValue> values = new HashMap<>();
    for (AnnotationMirror mirror : implementation.getAnnotationMirrors()) {
      values.putAll(processingEnv.getElementUtils().getElementValuesWithDefaults(mirror));
    }
    return ElementFilter.methodsIn(annotation.getEnclosedElements()).stream()
        .map(values::get)
        .map(this::source)
        .toList();
  }

  private String source(AnnotationValue value) {
    if (value.getValue() instanceof List<?> items) {
      return items.stream()
          .map(item -> source((AnnotationValue) item))
          .collect(joining(", ", "List.of(", ")"));
    }
    return processingEnv.getElementUtils().getConstantExpression(value.getValue());
  }

  private void write(List<Row> rows, Element origin) {
    String entries = rows.stream().map(Row::entry).collect(joining(",\n"));
    String factories = rows.stream().map(Row::factory).collect(joining("\n"));
    try (Writer out = processingEnv.getFiler().createSourceFile(INDEX, origin).openWriter()) {
      out.write(TEMPLATE.formatted(entries, factories));
    } catch (IOException e) {
      error("cannot write " + INDEX + ": " + e.getMessage(), origin);
    }
  }

  private void error(String message, Element place) {
    processingEnv.getMessager().printMessage(Diagnostic.Kind.ERROR, message, place);
  }
}
