package dev.jspirv.parser;

import static java.util.Objects.requireNonNull;

import dev.jspirv.ir.Call;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.GlobalVariable;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.attribute.Attribute;
import dev.jspirv.ir.attribute.AttributeKind;
import dev.jspirv.ir.attribute.AttributeList;
import dev.jspirv.ir.attribute.AttributeSet;
import dev.jspirv.ir.upgrade.AttributeCollector;
import dev.jspirv.ir.upgrade.AttributeCollector.Retired;
import dev.jspirv.parser.AttributeRun.Position;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Gives functions, calls and variables their attributes, at the end, when all groups are known. */
final class AttributeBuilder {
  // The empty run of each position.
  final AttributeRun onResult = new AttributeRun(Position.RESULT);
  final AttributeRun onParameter = new AttributeRun(Position.PARAMETER);
  final AttributeRun onFunction = new AttributeRun(Position.FUNCTION);
  final AttributeRun inGroup = new AttributeRun(Position.GROUP);

  private final Source source;
  private final IrModule module;
  private final AttributeSequence empty = new AttributeSequence(null, null);
  private final Map<Integer, AttributeRun> groups = new HashMap<>();
  private final Set<String> skipped = new HashSet<>();

  // In parallel: who has attributes, and which.
  private final List<Value> owners = new ArrayList<>();
  private final List<AttributeSequence> sequences = new ArrayList<>();

  AttributeBuilder(Source source, IrModule module) {
    this.source = source;
    this.module = module;
  }

  /** Adds an attribute that is just a keyword. */
  AttributeRun word(AttributeRun run, long word) {
    String keyword = source.text(word);
    AttributeRun known = run.find(keyword);
    if (known != null) {
      return known;
    }
    boolean exists =
        AttributeKind.forKeyword(keyword) != null || Retired.forKeyword(keyword) != null;
    return exists ? run.then(keyword) : unknown(run, word);
  }

  /**
   * Skips what may be an attribute of a newer LLVM. That is so only in a group or on a parameter:
   * elsewhere the word could as well be a calling convention or an opcode, which matter.
   */
  AttributeRun unknown(AttributeRun run, long word) {
    String keyword = source.text(word);
    if (run.position == Position.RESULT) {
      throw source.error(word, "expected type, but found '" + keyword + "'");
    }
    if (run.position == Position.FUNCTION || AttributeKind.forKeyword(keyword) != null) {
      throw source.error(word, "unexpected '" + keyword + "'");
    }
    if (skipped.add(keyword)) {
      module.warn("unknown attribute '" + keyword + "' is ignored", Token.offset(word));
    }
    return run;
  }

  AttributeRun group(AttributeRun run, long group) {
    if (run.position != Position.FUNCTION) {
      throw source.error(group, "an attribute group cannot be used here");
    }
    return run.then(Token.number(group));
  }

  void defineGroup(long group, AttributeRun run) {
    AttributeRun all = run;
    AttributeRun earlier = groups.get(Token.number(group));
    if (earlier != null) {
      all = earlier;
      for (Object item : run.items()) {
        all = all.then(item);
      }
    }
    groups.put(Token.number(group), all);
  }

  AttributeSequence ofResult(AttributeRun result) {
    return empty.then(result);
  }

  /** Notes the attributes of a function or call. */
  void apply(Value owner, AttributeSequence sequence) {
    owners.add(owner);
    sequences.add(sequence);
  }

  void apply(GlobalVariable variable, AttributeRun run) {
    if (!run.equals(onFunction)) {
      apply(variable, ofResult(onResult).then(run));
    }
  }

  void finish() {
    for (int i = 0; i < owners.size(); i++) {
      AttributeList list = list(sequences.get(i));
      if (owners.get(i) instanceof Call call) {
        call.setAttributes(list);
      } else if (owners.get(i) instanceof Function function) {
        setAttributes(function, list);
      } else {
        ((GlobalVariable) owners.get(i)).setAttributes(list.function());
      }
    }
  }

  /** A function's alignment is written as an attribute, but is not one. */
  private static void setAttributes(Function function, AttributeList list) {
    AttributeSet own = list.function();
    function.setAlignment(own.integer(AttributeKind.ALIGN, 0));
    function.setAttributes(list.withFunction(own.without(AttributeKind.ALIGN)));
  }

  private AttributeList list(AttributeSequence sequence) {
    if (sequence.list == null) {
      List<AttributeSet> sets = new ArrayList<>();
      for (AttributeRun run : sequence.items()) {
        sets.add(set(run));
      }
      int last = sets.size() - 1;
      AttributeList list = AttributeList.of(sets.get(last), sets.get(0), sets.subList(1, last));
      sequence.list = module.attributes().intern(list);
    }
    return sequence.list;
  }

  private AttributeSet set(AttributeRun run) {
    if (run.set == null) {
      AttributeCollector own = new AttributeCollector();
      List<AttributeRun> included = new ArrayList<>();
      for (Object item : run.items()) {
        if (item instanceof Attribute attribute) {
          own.add(attribute);
        } else if (item instanceof String keyword) {
          addKeyword(own, keyword);
        } else {
          included.add(groups.getOrDefault((Integer) item, inGroup));
        }
      }
      boolean ofValue = run.position == Position.RESULT || run.position == Position.PARAMETER;
      AttributeSet set = ofValue ? own.takeValueSet() : own.takeFunctionSet();
      for (AttributeRun group : included) {
        set = set.with(set(group));
      }
      run.set = module.attributes().intern(set);
    }
    return run.set;
  }

  private static void addKeyword(AttributeCollector collector, String keyword) {
    AttributeKind kind = AttributeKind.forKeyword(keyword);
    if (kind != null) {
      collector.add(Attribute.of(kind));
    } else {
      collector.add(requireNonNull(Retired.forKeyword(keyword)));
    }
  }
}
