package dev.jspirv.common.builtin;

import dev.jspirv.common.mangle.CType;
import dev.jspirv.common.mangle.Flavor;
import dev.jspirv.common.mangle.Mangler;
import dev.jspirv.common.mangle.TypeBridge;
import dev.jspirv.common.mapping.AddressSpaces;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.Constant;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.attribute.AttributeList;
import dev.jspirv.ir.attribute.AttributeSet;
import dev.jspirv.ir.type.FunctionType;
import dev.jspirv.ir.type.Type;
import dev.jspirv.ir.type.TypedPointerType;
import dev.jspirv.spirv.grammar.Enumerant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gathers the arguments of a call to a builtin in either spelling, declares it and calls it. */
public final class NewCall {
  private static final Flavor[] ALL_PLAIN = {};
  private static final int FLAVOR_BITS = 4;

  private final CallRewriter rewriter;
  private final Callee callee;
  private final CallSite site;
  private Value[] values = new Value[6];
  private Type[] types = new Type[6];
  private int count;
  private Flavor[] flavors = ALL_PLAIN;
  private @Nullable Spelling spelling;
  private boolean mangled = true;

  NewCall(CallRewriter rewriter, Callee callee, CallSite site) {
    this.rewriter = rewriter;
    this.callee = callee;
    this.site = site;
  }

  /** Adds an argument of the original call. */
  public NewCall pass(int position) {
    return add(site.argument(position), site.type(position));
  }

  public NewCall passAll() {
    return passFrom(0);
  }

  /** Adds the arguments of the original call from one position on. */
  public NewCall passFrom(int first) {
    for (int i = first; i < site.argumentCount(); i++) {
      pass(i);
    }
    return this;
  }

  public NewCall add(int constant) {
    return add(site.constants().i32(constant));
  }

  public NewCall add(Value value) {
    return add(value, value.type());
  }

  /** Adds a pointer or handle whose type says less than {@code described}. */
  public NewCall add(Value value, Type described) {
    set(count, value, described);
    return this;
  }

  void set(int position, Value value) {
    set(position, value, value.type());
  }

  void set(int position, Value value, Type described) {
    if (position >= values.length) {
      values = Arrays.copyOf(values, position * 2);
      types = Arrays.copyOf(types, position * 2);
    }
    values[position] = value;
    types[position] = described;
    count = Math.max(count, position + 1);
  }

  /** Adds a pointer of the original call, in the generic address space. */
  public NewCall passGeneric(int original) {
    setGeneric(count, original);
    return this;
  }

  void setGeneric(int position, int original) {
    Value pointer = site.argument(original);
    Type generic = site.types().pointer(AddressSpaces.GENERIC);
    if (pointer instanceof Constant constant && !pointer.type().equals(generic)) {
      pointer = site.constants().cast(Opcode.ADDR_SPACE_CAST, constant, generic);
    } else if (!pointer.type().equals(generic)) {
      String name = pointer.name() == null ? ".as" : pointer.name() + ".as";
      pointer = site.builder().cast(Opcode.ADDR_SPACE_CAST, pointer, generic).named(name);
    }
    Type described =
        site.type(original) instanceof TypedPointerType typed
            ? site.types().typedPointer(typed.pointee(), AddressSpaces.GENERIC)
            : generic;
    set(position, pointer, described);
  }

  /** How an OpenCL function's arguments are mangled. The last flavor covers all that follow. */
  public NewCall flavored(Flavor... flavors) {
    this.flavors = flavors;
    return this;
  }

  /** Whether an OpenCL function's name is mangled at all. */
  public NewCall mangled(boolean mangled) {
    this.mangled = mangled;
    return this;
  }

  /** Spells a SPIR-V friendly function in this way and not in its usual one, unless null. */
  public NewCall spelled(@Nullable Spelling spelling) {
    this.spelling = spelling;
    return this;
  }

  /** Calls an instruction. */
  public Call toSpirv(Enumerant instruction, Type result) {
    Value[] arguments = Arrays.copyOf(values, count);
    return call(declareSpirv(instruction, result, arguments), arguments);
  }

  /** Calls an OpenCL function. */
  public Call toOpenCl(String name, Type result) {
    Value[] arguments = Arrays.copyOf(values, count);
    return call(declareOpenCl(name, result, arguments), arguments);
  }

  /** Turns every call of the original callee into an instruction with the same operands. */
  public void renameToSpirv(Enumerant instruction) {
    substitute(declareSpirv(instruction, site.result(), Arrays.copyOf(values, count)));
  }

  /** As {@link #renameToSpirv(Enumerant)}, for a conversion with decorations. */
  public void renameToSpirv(Enumerant instruction, boolean saturated, int roundingMode) {
    Value[] arguments = Arrays.copyOf(values, count);
    Type[] described = Arrays.copyOf(types, count);
    substitute(
        rewriter
            .spirv()
            .declare(instruction, site.result(), arguments, described, saturated, roundingMode));
  }

  /** Turns every call of the original callee into an OpenCL call with the same arguments. */
  public void renameToOpenCl(String name) {
    substitute(declareOpenCl(name, site.result(), Arrays.copyOf(values, count)));
  }

  /** Calls a variadic function whose name is not mangled and whose first argument is fixed. */
  public Call toVariadic(String symbol, Type result) {
    FunctionType signature = site.types().function(result, List.of(values[0].type()), true);
    return call(declare(symbol, signature), Arrays.copyOf(values, count));
  }

  private void substitute(Function function) {
    callee.setSubstitute(function);
    CallRewriter.redirect(site.call(), function);
  }

  private Function declareSpirv(Enumerant instruction, Type result, Value[] arguments) {
    Type[] described = Arrays.copyOf(types, count);
    return spelling == null
        ? rewriter.spirv().declare(instruction, result, arguments, described)
        : rewriter.spirv().declare(instruction, spelling, "", result, arguments, described);
  }

  private Function declareOpenCl(String name, Type result, Value[] arguments) {
    long variant = 0;
    for (int i = 0; i < count; i++) {
      variant = variant << FLAVOR_BITS | Flavor.at(flavors, i).ordinal();
    }
    Declarations declarations = rewriter.spirv().declarations();
    Declarations.Key key = new Declarations.Key(name, variant, result, Arrays.copyOf(types, count));
    Function function = declarations.find(key, arguments);
    if (function == null) {
      FunctionType signature = site.types().function(result, Declarations.typesOf(arguments));
      function = declare(mangled ? mangle(name) : name, signature);
      declarations.remember(key, function);
    }
    return function;
  }

  private String mangle(String name) {
    List<CType> parameters = new ArrayList<>(count);
    for (int i = 0; i < count; i++) {
      parameters.add(Flavor.at(flavors, i).apply(TypeBridge.OPENCL.toC(types[i])));
    }
    return Mangler.mangle(name, parameters);
  }

  /** Declares a function with the attributes of the one that it replaces. */
  private Function declare(String symbol, FunctionType signature) {
    Function namesake = site.builder().module().function(symbol);
    if (namesake != null && !namesake.isDeclaration() && callee.spirv() != null) {
      // The module's own function is not the builtin, and only the builtin must have this name.
      namesake.rename(symbol + ".user");
    }
    AttributeSet inherited = ((Function) site.call().callee()).attributes().function();
    return rewriter
        .spirv()
        .declarations()
        .declare(symbol, signature, AttributeList.EMPTY.withFunction(inherited));
  }

  /** The call that computes the original's result also carries its flags and annotations. */
  private Call call(Function function, Value[] arguments) {
    Call original = site.call();
    Call call = SpirvCalls.call(site.builder(), function, arguments);
    if (call.type().equals(original.type())) {
      call.setFlags(original.flags());
      call.setAttachments(original.attachments());
      AttributeSet attributes = original.attributes().function();
      if (!attributes.equals(function.attributes().function())) {
        call.setAttributes(AttributeList.EMPTY.withFunction(attributes));
      }
    }
    return call;
  }
}
