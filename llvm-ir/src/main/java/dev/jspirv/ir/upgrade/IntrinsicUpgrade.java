package dev.jspirv.ir.upgrade;

import static java.util.Objects.requireNonNull;

import dev.jspirv.ir.Alloca;
import dev.jspirv.ir.Call;
import dev.jspirv.ir.Function;
import dev.jspirv.ir.IrBuilder;
import dev.jspirv.ir.IrException;
import dev.jspirv.ir.IrModule;
import dev.jspirv.ir.Opcode;
import dev.jspirv.ir.Value;
import dev.jspirv.ir.attribute.AttributeList;
import dev.jspirv.ir.intrinsic.IntrinsicSignature;
import dev.jspirv.ir.type.FunctionType;
import dev.jspirv.ir.type.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gives intrinsics the names, signatures and attributes that they have in LLVM 22. */
final class IntrinsicUpgrade {
  private static final String EXPERIMENTAL = "llvm.experimental.";

  /** The starts of the names that have left {@code llvm.experimental.}. */
  private static final String[] GRADUATES = {
    "vector.reduce.",
    "vector.insert",
    "vector.extract.n",
    "vector.extract.v",
    "vector.reverse",
    "vector.splice",
    "vector.interleave2",
    "vector.deinterleave2",
    "vector.partial.reduce.add",
    "stepvector"
  };

  /** A declaration that must change. Its calls must too, if it has an old signature. */
  private record Change(Function function, String name, @Nullable OldSignature old) {}

  private final IrModule module;
  private final Map<Value, Change> callChanges = new HashMap<>();
  private final Map<String, Function> declarations = new HashMap<>();

  IntrinsicUpgrade(IrModule module) {
    this.module = module;
  }

  void run(List<Call> calls) {
    List<Change> changes = new ArrayList<>();
    for (Function function : module.functions()) {
      Change change = function.isIntrinsic() && function.isDeclaration() ? plan(function) : null;
      if (change != null) {
        changes.add(change);
        function.rename(null); // Another declaration may need the name.
      }
    }
    for (Change change : changes) {
      if (change.old() == null) {
        rename(change.function(), change.name());
      } else {
        callChanges.put(change.function(), change);
      }
    }
    if (!callChanges.isEmpty()) {
      upgradeCalls(calls);
      for (Change change : changes) {
        retire(change);
      }
    }
  }

  /** Returns what must become of a declaration, or null if it can keep its name. */
  private @Nullable Change plan(Function function) {
    String name = currentName(function.symbol());
    OldSignature old = OldSignature.of(name, function.signature().parameterCount());
    if (old != null) {
      return new Change(function, name, old);
    }
    IntrinsicSignature intrinsic = IntrinsicSignature.forName(name);
    String canonical =
        intrinsic == null ? null : intrinsic.canonicalName(function.signature(), module.types());
    if (intrinsic == null || canonical == null) {
      return null;
    }
    function.setAttributes(module.attributes().intern(intrinsic.attributes(function.signature())));
    return canonical.equals(function.name()) ? null : new Change(function, canonical, null);
  }

  private static String currentName(String name) {
    if (name.startsWith(EXPERIMENTAL)) {
      for (String graduate : GRADUATES) {
        if (name.startsWith(graduate, EXPERIMENTAL.length())) {
          return "llvm." + name.substring(EXPERIMENTAL.length()).replace("reduce.v2.", "reduce.");
        }
      }
    }
    if (name.startsWith("llvm.invariant.group.barrier")) {
      return "llvm.launder.invariant.group";
    }
    return name.equals("llvm.flt.rounds") ? "llvm.get.rounding" : name;
  }

  /** Overloads on different typed pointers become one declaration. */
  private void rename(Function function, String name) {
    Function same = module.function(name);
    if (same != null && same.signature().equals(function.signature())) {
      function.replaceWith(same);
      function.erase();
    } else {
      function.rename(name);
    }
  }

  private void upgradeCalls(List<Call> calls) {
    for (Call call : calls) {
      Change change = callChanges.get(call.callee());
      if (change != null && call.opcode() == Opcode.CALL && call.calledFunction() != null) {
        upgrade(call, change);
      }
    }
  }

  private void upgrade(Call call, Change change) {
    OldSignature old = requireNonNull(change.old());
    if (old == OldSignature.DEBUG_CALL) {
      DebugCalls.toRecord(module, call, change.name());
      return;
    }
    Value[] arguments = old.arguments(module, call.arguments());
    if (old == OldSignature.SIZED_LIFETIME && !(arguments[0] instanceof Alloca)) {
      call.erase(); // Lifetimes now exist only for allocas, and elsewhere they were only hints.
      return;
    }
    Function callee = declare(change, old.name(change.name(), call.arguments()), arguments);
    replace(call, callee, arguments, old.attributes(call));
  }

  /** Puts a call of another signature in the place of one. */
  static void replace(Call call, Function callee, Value[] arguments, AttributeList attributes) {
    IrModule module = callee.module();
    IrBuilder builder = new IrBuilder(module);
    builder.moveBefore(call);
    Call heir = builder.call(callee, arguments);
    heir.setFlags(call.flags());
    heir.setTailCall(call.tailCall());
    heir.setAttachments(call.attachments());
    heir.setAttributes(module.attributes().intern(attributes));
    heir.setDebugRecords(call.debugRecords());
    call.setDebugRecords(List.of());
    call.supersedeWith(heir);
  }

  private Function declare(Change change, String name, Value[] arguments) {
    List<Type> parameters = new ArrayList<>(arguments.length);
    for (Value argument : arguments) {
      parameters.add(argument.type());
    }
    FunctionType type = module.types().function(change.function().signature().result(), parameters);
    String key = name + ' ' + type.index();
    Function declaration = declarations.get(key);
    if (declaration == null) {
      IntrinsicSignature intrinsic = IntrinsicSignature.forName(name);
      List<Type> overloads = intrinsic == null ? null : intrinsic.overloads(type, module.types());
      if (intrinsic == null || overloads == null) {
        throw new IrException("Intrinsic has incorrect signature: " + name, change.function());
      }
      declaration = intrinsic.declare(module, overloads);
      declarations.put(key, declaration);
    }
    return declaration;
  }

  /** Any use that is left is invalid, and goes to the new declaration for the verifier to find. */
  private void retire(Change change) {
    OldSignature old = change.old();
    Function function = change.function();
    if (old == OldSignature.DEBUG_CALL) {
      function.replaceWith(module.constants().poison(function.type()));
      function.erase();
    } else if (old != null) {
      Value[] parameters = function.arguments().toArray(new Value[0]);
      String name = old.name(change.name(), parameters);
      function.replaceWith(declare(change, name, old.arguments(module, parameters)));
      function.erase();
    }
  }
}
