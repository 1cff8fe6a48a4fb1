package dev.jspirv.lit.filecheck;

import static java.util.stream.Collectors.joining;

import dev.jspirv.lit.filecheck.CheckPattern.Span;
import dev.jspirv.lit.filecheck.Directive.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Walks an input from start to end, matching directives against it. */
final class Checker {
  private static final int LINES_SHOWN = 12;

  private final String input;
  private final Map<String, String> variables;
  private final List<Directive> implicitNots;

  /** Where the next match may start, and where the current label's block ends. */
  private int position;

  private int limit;

  /** The NOT directives that wait for the next match to close their range. */
  private final List<Directive> pendingNots = new ArrayList<>();

  Checker(String input, Map<String, String> variables, List<Directive> implicitNots) {
    this.input = input;
    this.variables = variables;
    this.implicitNots = implicitNots;
  }

  void check(List<Directive> directives) {
    int blockStart = 0;
    for (int i = 0; i < directives.size(); i++) {
      if (directives.get(i).kind() == Kind.LABEL) {
        limit = input.length();
        limit = require(directives.get(i), position).end();
        checkBlock(directives.subList(blockStart, i + 1));
        position = limit;
        blockStart = i + 1;
      }
    }
    limit = input.length();
    checkBlock(directives.subList(blockStart, directives.size()));
    advance(limit, limit);
  }

  private void checkBlock(List<Directive> directives) {
    List<Span> dagGroup = new ArrayList<>();
    pendingNots.addAll(implicitNots);
    for (Directive directive : directives) {
      if (directive.kind() == Kind.DAG) {
        dagGroup.add(matchApartFrom(dagGroup, directive));
        continue;
      }
      closeGroup(dagGroup);
      if (directive.isPositional()) {
        matchInOrder(directive);
        pendingNots.addAll(implicitNots);
      } else {
        pendingNots.add(directive);
      }
    }
    closeGroup(dagGroup);
  }

  private Span matchApartFrom(List<Span> taken, Directive directive) {
    int from = position;
    while (true) {
      Span span = require(directive, from);
      Optional<Span> overlap =
          taken.stream()
              .filter(old -> old.start() < span.end() && span.start() < old.end())
              .findFirst();
      if (overlap.isEmpty()) {
        return span;
      }
      from = overlap.get().end();
    }
  }

  private void closeGroup(List<Span> group) {
    if (!group.isEmpty()) {
      advance(
          group.stream().mapToInt(Span::start).min().orElseThrow(),
          group.stream().mapToInt(Span::end).max().orElseThrow());
      group.clear();
    }
  }

  private void matchInOrder(Directive directive) {
    Span span =
        directive.kind() == Kind.EMPTY ? emptyLine(directive) : require(directive, position);
    long lineBreaks = lineBreaks(position, span.start());
    if (directive.kind() == Kind.NEXT && lineBreaks != 1) {
      throw failure(directive, "is not on the line after the previous match", position);
    }
    if (directive.kind() == Kind.SAME && lineBreaks != 0) {
      throw failure(directive, "is not on the line of the previous match", position);
    }
    advance(span.start(), span.end());
  }

  private Span emptyLine(Directive directive) {
    int next = input.indexOf('\n', position) + 1;
    if (next == 0 || (next < input.length() && input.charAt(next) != '\n')) {
      throw failure(directive, "found no empty line after the previous match", position);
    }
    return new Span(next, next);
  }

  /** Moves past a match, once no pending NOT is found on the way to it. */
  private void advance(int matchStart, int matchEnd) {
    for (Directive not : pendingNots) {
      Optional<Span> found = not.pattern().find(input, position, matchStart, variables);
      if (found.isPresent()) {
        throw failure(not, "found the excluded string", found.get().start());
      }
    }
    pendingNots.clear();
    position = matchEnd;
  }

  private Span require(Directive directive, int from) {
    return directive
        .pattern()
        .find(input, from, limit, variables)
        .orElseThrow(() -> failure(directive, "is not found", from));
  }

  private long lineBreaks(int from, int to) {
    return input.substring(from, to).chars().filter(c -> c == '\n').count();
  }

  private CheckFailure failure(Directive directive, String what, int at) {
    String excerpt =
        input
            .substring(input.lastIndexOf('\n', at - 1) + 1)
            .lines()
            .limit(LINES_SHOWN)
            .collect(joining("\n"));
    return new CheckFailure(
        "line %d: %s\n%s. The input, from its line %d:\n%s"
            .formatted(directive.line(), directive.source(), what, lineBreaks(0, at) + 1, excerpt));
  }
}
