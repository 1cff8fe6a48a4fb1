package dev.jspirv.common.builtin;

import dev.jspirv.common.TranslationOptions.TargetEnvironment;
import dev.jspirv.common.mangle.Flavor;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.type.Type;
import dev.jspirv.spirv.generated.BuiltIn;
import dev.jspirv.spirv.grammar.Enumerant;
import dev.jspirv.spirv.grammar.Facts;
import org.jspecify.annotations.Nullable;

/**
 * Pairs an OpenCL C function with an instruction, through codecs that work in both directions. A
 * {@link BuiltinTable} makes a row, and the row's chained methods refine it there and then.
 */
public final class Row implements Builtin {
  private final String name;
  private final Enumerant instruction;

  /** The SPIR-V operands in order, or null if they are simply the OpenCL arguments. */
  private final Operand @Nullable [] operands;

  private Flavor[] flavors = {};
  private Result result = Result.SAME;
  private @Nullable Condition openClCondition;
  private @Nullable Condition spirvCondition;
  private @Nullable TargetEnvironment environment;
  private @Nullable Spelling spelling;
  private boolean alias;
  private boolean oneWay;
  private boolean mangled = true;

  Row(String name, Enumerant instruction, Operand @Nullable [] operands) {
    this.name = name;
    this.instruction = instruction;
    this.operands = operands;
  }

  /** How the OpenCL arguments are mangled. The last flavor covers all that follow. */
  public Row flavors(Flavor... flavors) {
    this.flavors = flavors;
    return this;
  }

  public Row returning(Result result) {
    this.result = result;
    return this;
  }

  /** Narrows the row to the OpenCL overloads that meet a condition, if one is given. */
  public Row when(@Nullable Condition condition) {
    openClCondition = condition;
    return this;
  }

  /** Narrows the row to the uses of the instruction that meet a condition. */
  public Row whenSpirv(Condition condition) {
    spirvCondition = condition;
    return this;
  }

  /** Makes this the spelling of the instruction for one version of OpenCL only. */
  public Row spelledIn(TargetEnvironment environment) {
    this.environment = environment;
    return this;
  }

  /** Declares the instruction in a way of its own, when the row leads to it. */
  public Row declaredAs(Spelling spelling) {
    this.spelling = spelling;
    return this;
  }

  /** Makes this a name that is accepted but never produced. */
  public Row alias() {
    alias = true;
    return this;
  }

  /** Makes this a spelling that is produced, but that another row reads back. */
  public Row oneWay() {
    oneWay = true;
    return this;
  }

  /** Says that the OpenCL name is the symbol, as for the builtins that clang lowers itself. */
  public Row unmangled() {
    mangled = false;
    return this;
  }

  String name() {
    return name;
  }

  Enumerant instruction() {
    return instruction;
  }

  @Override
  public boolean toSpirv(CallSite site) {
    if (oneWay
        || mangled != site.isMangled()
        || !takesOpenClArguments(site)
        || (openClCondition != null && !openClCondition.holds(site))
        || !result.accepts(site)) {
      return false;
    }
    NewCall call = site.newCall().spelled(spelling);
    if (operands == null) {
      call.passAll();
    } else {
      for (Operand operand : operands) {
        operand.toSpirv(site, call);
      }
    }
    if (operands == null && result == Result.SAME) {
      call.renameToSpirv(instruction);
    } else {
      Value value = call.toSpirv(instruction, result.spirvType(site));
      site.replaceWith(result.toOpenCl(site, value));
    }
    return true;
  }

  @Override
  public boolean toOpenCl(CallSite site) {
    if (alias
        || (environment != null && environment != site.options().targetEnvironment())
        || !takesSpirvOperands(site)
        || !result.accepts(site)
        || (spirvCondition != null && !spirvCondition.holds(site))) {
      return false;
    }
    NewCall call = site.newCall().flavored(flavors).mangled(mangled);
    if (operands == null) {
      call.passAll();
    } else {
      int position = 0;
      for (Operand operand : operands) {
        operand.toOpenCl(site, position, call);
        position += operand.isInSpirv() ? 1 : 0;
      }
    }
    if (operands == null && result == Result.SAME) {
      call.renameToOpenCl(name);
    } else {
      Type type = result.openClType(site);
      site.replaceWith(result.toSpirv(site, call.toOpenCl(name, type)));
    }
    return true;
  }

  private boolean takesOpenClArguments(CallSite site) {
    if (operands == null) {
      return fitsGrammar(site.argumentCount());
    }
    int needed = 0;
    for (Operand operand : operands) {
      needed = Math.max(needed, operand.argumentsNeeded());
      if (needed > site.argumentCount() || !operand.accepts(site)) {
        return false;
      }
    }
    return needed == site.argumentCount();
  }

  private boolean takesSpirvOperands(CallSite site) {
    if (operands == null) {
      return fitsGrammar(site.argumentCount());
    }
    int position = 0;
    for (Operand operand : operands) {
      boolean matches =
          operand.isInSpirv()
              ? position < site.argumentCount() && operand.matches(site.argument(position++))
              : Sort.NUMBER.includes(site.result());
      if (!matches) {
        return false;
      }
    }
    return position == site.argumentCount();
  }

  /** Whether this many arguments are the operands that the instruction requires. */
  private boolean fitsGrammar(int count) {
    if (instruction instanceof BuiltIn) {
      return count <= 1;
    }
    Facts facts = instruction.facts();
    int results = (facts.hasResultType() ? 1 : 0) + (facts.hasResult() ? 1 : 0);
    return count == facts.requiredOperands() - results;
  }
}
