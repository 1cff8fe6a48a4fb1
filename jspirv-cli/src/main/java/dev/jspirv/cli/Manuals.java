package dev.jspirv.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes the man page and the shell completion from the table of options, for the build. */
public final class Manuals {
  private Manuals() {}

  /** Takes the distribution's {@code share} folder. */
  public static void main(String[] arguments) throws IOException {
    Path share = Path.of(arguments[0]);
    Files.writeString(
        Files.createDirectories(share.resolve("man/man1")).resolve("jspirv.1"), manPage());
    Files.writeString(
        Files.createDirectories(share.resolve("bash-completion/completions")).resolve("jspirv"),
        completion());
  }

  private static String manPage() {
    StringBuilder options = new StringBuilder();
    for (Option option : Option.values()) {
      if (option.description() != null) {
        String value = option.valueLabel() == null ? "" : "=" + option.valueLabel();
        String usage =
            option.spelling()
                + (option.impliedValue() != null && !value.isEmpty() ? "[" + value + "]" : value);
        options.append(
            (".TP\n.B " + usage + "\n" + option.description() + "\n").replace("-", "\\-"));
      }
    }
    return """
        .TH JSPIRV 1
        .SH NAME
        jspirv \\- translate between LLVM IR and SPIR-V
        .SH SYNOPSIS
        %s
        .SH DESCRIPTION
        %s
        .SH OPTIONS
        %s.SH EXIT STATUS
        %s
        .SH ENVIRONMENT
        .TP
        .B JAVA_HOME
        The Java to use, in place of the one on PATH.
        .TP
        .B JSPIRV_OPTS
        More options for the JVM.
        .TP
        .B JSPIRV_CACHE
        Where the start-up cache goes, in place of ~/.cache. Empty turns it off.
        """
        .formatted(Syntax.SYNOPSIS, Syntax.DESCRIPTION, options, Syntax.EXIT_STATUS);
  }

  private static String completion() {
    StringBuilder options = new StringBuilder();
    for (Option option : Option.values()) {
      options.append(option.description() == null ? "" : " " + option.spelling());
    }
    return """
        # Completion for bash, and for zsh after bashcompinit. What is not an option is a file.
        _jspirv() {
          local word=${COMP_WORDS[COMP_CWORD]}
          COMPREPLY=()
          [[ $word == -* ]] && COMPREPLY=($(compgen -W '%s' -- "$word"))
        }
        complete -o default -F _jspirv jspirv
        """
        .formatted(options);
  }
}
