package dev.jspirv.cli;

import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** The picocli model of the command line, built by hand because annotations are slow to read. */
final class Syntax {
  static final String SYNOPSIS = "jspirv [OPTION...] [INPUT...]";
  static final String DESCRIPTION =
      "Translates LLVM IR (text or bitcode) to SPIR-V, or back with -r. Options take one dash or"
          + " two, and a value after = or a space. @FILE reads arguments from FILE.";
  static final String EXIT_STATUS =
      "The exit status is 0 for success, 1 for refused input and 2 for bad usage.";

  private static final int HELP_WIDTH = 100;
  private static final int HELP_NAME_WIDTH = 36;

  private Syntax() {}

  /** Returns a parser that knows these options, and gives each as the list of its values. */
  static CommandLine parser(Iterable<Option> options) {
    CommandSpec command = CommandSpec.create().name("jspirv").interpolateVariables(false);
    command.parser().expandAtFiles(false).posixClusteredShortOptionsAllowed(false);
    // A value such as -SPV_KHR_fma begins as the option -S does.
    command.parser().allowOptionsAsOptionParameters(true);
    for (Option option : options) {
      command.addOption(
          spec(option).type(List.class).auxiliaryTypes(String.class).arity("1").build());
    }
    return new CommandLine(command.addPositional(inputs()));
  }

  static String help() {
    CommandSpec command = CommandSpec.create().name("jspirv").addPositional(inputs());
    for (Option option : Option.values()) {
      String description = option.description();
      if (description != null) {
        OptionSpec.Builder spec = spec(option).description(description).order(option.ordinal());
        String label = option.valueLabel();
        if (label != null) {
          spec.type(String.class)
              .paramLabel(label)
              .arity(option.impliedValue() == null ? "1" : "0..1");
        }
        command.addOption(spec.build());
      }
    }
    command
        .usageMessage()
        .customSynopsis(SYNOPSIS)
        .description(DESCRIPTION, "")
        .footer("", EXIT_STATUS)
        .sortOptions(false)
        .width(HELP_WIDTH)
        .longOptionsMaxWidth(HELP_NAME_WIDTH);
    return new CommandLine(command).getUsageMessage(Ansi.OFF);
  }

  private static OptionSpec.Builder spec(Option option) {
    return OptionSpec.builder(option.spelling());
  }

  private static PositionalParamSpec inputs() {
    return PositionalParamSpec.builder()
        .paramLabel("INPUT")
        .hideParamSyntax(true)
        .description("A module, whose kind is told by its content. None, or -, is standard input.")
        .type(List.class)
        .auxiliaryTypes(String.class)
        .arity("0..*")
        .build();
  }
}
