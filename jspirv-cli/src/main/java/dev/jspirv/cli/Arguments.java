package dev.jspirv.cli;

import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/**
 * A parsed command line. Where an option is repeated, lists add up and otherwise the last counts.
 */
final class Arguments {
  private static final String END_OF_OPTIONS = "--";

  private final Map<Option, List<String>> values = new EnumMap<>(Option.class);
  private final List<String> inputs;

  Arguments(List<String> arguments) {
    Set<Option> given = EnumSet.noneOf(Option.class);
    String[] canonical = canonical(arguments, given).toArray(new String[0]);
    try {
      // Each option in the model costs start-up time, so it gets only those that occur.
      ParseResult parsed = Syntax.parser(given).parseArgs(canonical);
      for (Option option : given) {
        values.put(option, parsed.matchedOptionValue(option.spelling(), List.of()));
      }
      inputs = parsed.matchedPositionalValue(0, List.of(Environment.STANDARD_STREAM));
    } catch (ParameterException e) {
      throw new UsageException(String.valueOf(e.getMessage()));
    }
  }

  /** Respells LLVM's habits for picocli: any number of dashes, and optional values only after =. */
  private static List<String> canonical(List<String> arguments, Set<Option> given) {
    List<String> result = new ArrayList<>();
    for (Iterator<String> rest = arguments.iterator(); rest.hasNext(); ) {
      String argument = rest.next();
      if (argument.equals(END_OF_OPTIONS)) {
        result.addAll(arguments.subList(arguments.indexOf(END_OF_OPTIONS), arguments.size()));
        break;
      }
      if (!argument.startsWith("-") || argument.equals(Environment.STANDARD_STREAM)) {
        result.add(argument);
        continue;
      }
      int equals = argument.indexOf('=');
      Option option = option(equals < 0 ? argument : argument.substring(0, equals));
      String value = equals < 0 ? option.impliedValue() : argument.substring(equals + 1);
      given.add(option);
      result.add(option.spelling());
      if (value != null || rest.hasNext()) {
        result.add(value != null ? value : rest.next());
      }
    }
    return result;
  }

  private static Option option(String name) {
    Option option = Option.named(name.substring(name.startsWith("--") ? 2 : 1));
    if (option == null) {
      List<String> known = Arrays.stream(Option.values()).map(Option::spelling).toList();
      throw new UsageException("unknown option '" + name + "'" + Spelling.suggestion(name, known));
    }
    return option;
  }

  List<String> inputs() {
    return inputs;
  }

  boolean has(Option option) {
    return values.containsKey(option);
  }

  List<String> all(Option option) {
    return values.getOrDefault(option, List.of());
  }

  @Nullable String value(Option option) {
    List<String> all = all(option);
    return all.isEmpty() ? null : all.get(all.size() - 1);
  }

  /** The comma-separated items of all the option's values. */
  List<String> items(Option option) {
    return has(option) ? List.of(String.join(",", all(option)).split(",", -1)) : List.of();
  }

  boolean isOn(Option option) {
    String value = value(option);
    if (value == null) {
      return false;
    }
    return switch (value) {
      case "true", "True", "TRUE", "1", "" -> true;
      case "false", "False", "FALSE", "0" -> false;
      default -> throw invalid(option, "true or false");
    };
  }

  /** Returns what the value of an option that was given stands for. */
  <T> T choice(Option option, Map<String, T> choices) {
    T choice = choices.get(value(option));
    if (choice == null) {
      throw invalid(option, "one of " + String.join(", ", new TreeSet<>(choices.keySet())));
    }
    return choice;
  }

  int number(Option option, int least, int most, int otherwise) {
    String value = value(option);
    Integer number = value == null ? Integer.valueOf(otherwise) : Ints.tryParse(value);
    if (number == null || number < least || number > most) {
      throw invalid(option, "a number from " + least + " to " + most);
    }
    return number;
  }

  UsageException invalid(Option option, String expected) {
    return new UsageException(
        "invalid value '"
            + value(option)
            + "' for "
            + option.spelling()
            + ": expected "
            + expected);
  }
}
